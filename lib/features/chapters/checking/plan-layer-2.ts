// Which tasks a claim calls for in Layer 2: the expert's verdict, and what that asks of the lead.
import { agreedAnswer, liveDecisions, settle } from "@/lib/features/tasks/standing";
import type { TaskPlan } from "@/lib/features/tasks/sync-tasks";
import { fingerprintOf } from "@/lib/text/hash";
import { draftFingerprint } from "../claim";
import { isFlagKind } from "../flag-kinds";
import { detailOf, lastChange } from "../outcomes";
import {
  isAnswered,
  lapsesOf,
  planTask,
  taskOf,
  type ClaimWithTasks,
  type Setting,
} from "./plan-flags";

/**
 * A correction in Layer 1 puts other words before the expert, and so does an answer to their
 * question. Applying their own suggestion does not: the sign-off covers that.
 */
export function judgementFingerprint(claim: ClaimWithTasks): string {
  const flags = claim.tasks.filter(({ kind }) => isFlagKind(kind));
  const wording = lastChange(claim, flags)?.change.wording ?? null;
  const answers = liveDecisions(taskOf(claim, "question")?.decisions ?? []).filter(
    ({ verdict }) => {
      return verdict === "answered";
    },
  );
  return fingerprintOf([draftFingerprint(claim), wording, answers.length]);
}

export function planLayer2(claim: ClaimWithTasks, flags: TaskPlan[], setting: Setting): TaskPlan[] {
  const fingerprint = judgementFingerprint(claim);
  const judgement = taskOf(claim, "judgement");
  const decisions = judgement?.decisions ?? [];
  const isHanded = flags.some((plan) => {
    return settle(plan, plan.stored?.decisions ?? []).verdict === "handed";
  });
  const wasReturned = liveDecisions(decisions).some(({ verdict }) => verdict === "returned");
  const isCalledFor = isHanded || wasReturned || isAnswered(judgement, fingerprint);

  const verdict = agreedAnswer(decisions, fingerprint);
  const suggestion = verdict && detailOf(verdict).suggestion;
  const question = verdict?.verdict === "returned" ? verdict.id : undefined;
  // Once its request has gone, a task keeps its fingerprint, so that its answer still shows.
  const kept = (kind: "suggestion" | "question"): string => taskOf(claim, kind)?.fingerprint ?? "";
  const suggested =
    suggestion && fingerprintOf([fingerprint, suggestion, lapsesOf(claim, "suggestion", setting)]);
  return [
    planTask(claim, "judgement", { fingerprint, isCalledFor }),
    planTask(claim, "suggestion", {
      fingerprint: suggested || kept("suggestion"),
      isCalledFor: Boolean(suggested),
    }),
    planTask(claim, "question", {
      fingerprint: question ?? kept("question"),
      isCalledFor: question !== undefined,
    }),
  ];
}
