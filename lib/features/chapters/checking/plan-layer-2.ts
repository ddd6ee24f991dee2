// Which tasks a claim calls for in Layer 2: the expert's verdict, and what that asks of the lead.
import { liveDecisions, settle } from "@/lib/features/tasks/standing";
import type { TaskPlan } from "@/lib/features/tasks/sync-tasks";
import { fingerprintOf } from "@/lib/text/hash";
import { draftFingerprint } from "../claim";
import { isFlagKind } from "../flag-kinds";
import { latestAgreed } from "../layer-2/verdict";
import { detailOf, lastChange } from "../outcomes";
import {
  fingerprintWith,
  isAnswered,
  lapsesOf,
  planTask,
  taskOf,
  type ClaimWithTasks,
  type Setting,
} from "./plan-task";

/** The wording that Layer 1 gave the claim. Null when it has none, or that has lapsed. */
function wordingFromLayer1(claim: ClaimWithTasks): string | null {
  const flags = claim.tasks.filter(({ kind }) => isFlagKind(kind));
  const inLayer1 = lastChange(claim, flags);
  if (!inLayer1) return null;
  // Once a suggestion has been applied over it, its own words need no longer be in the text.
  const isLast = lastChange(claim, claim.tasks)?.decision.id === inLayer1.decision.id;
  return isLast && inLayer1.hasLapsed ? null : inLayer1.change.wording;
}

/**
 * A correction in Layer 1 puts other words before the expert, and so does an answer to their
 * question. Applying their own suggestion does not: the sign-off covers that.
 */
export function judgementFingerprint(claim: ClaimWithTasks): string {
  const onQuestions = liveDecisions(taskOf(claim, "question")?.decisions ?? []);
  const timesAnswered = onQuestions.filter(({ verdict }) => verdict === "answered").length;
  return fingerprintOf([draftFingerprint(claim), wordingFromLayer1(claim), timesAnswered]);
}

/** Once its request has gone, a task keeps its fingerprint, so that its answer still shows. */
function planRequest(
  claim: ClaimWithTasks,
  kind: "suggestion" | "question",
  asked: string | null,
): TaskPlan {
  const fingerprint = asked ?? taskOf(claim, kind)?.fingerprint ?? "";
  return planTask(claim, kind, { fingerprint, isCalledFor: asked !== null });
}

export function planLayer2(claim: ClaimWithTasks, flags: TaskPlan[], setting: Setting): TaskPlan[] {
  const judgement = taskOf(claim, "judgement");
  const isHanded = flags.some((plan) => {
    return settle(plan, plan.stored?.decisions ?? []).verdict === "handed";
  });
  if (!judgement && !isHanded) return [];

  const fingerprint = judgementFingerprint(claim);
  const decisions = judgement?.decisions ?? [];
  const wasReturned = liveDecisions(decisions).some(({ verdict }) => verdict === "returned");
  const isCalledFor = isHanded || wasReturned || isAnswered(judgement, fingerprint);

  const verdict = latestAgreed(decisions, fingerprint);
  const suggestion = verdict && detailOf(verdict).suggestion;
  const lapses = lapsesOf(claim, "suggestion", setting);
  const suggested = suggestion
    ? fingerprintWith(claim, "suggestion", [fingerprint, suggestion], lapses)
    : null;
  return [
    planTask(claim, "judgement", { fingerprint, isCalledFor }),
    planRequest(claim, "suggestion", suggested),
    planRequest(claim, "question", verdict?.verdict === "returned" ? verdict.id : null),
  ];
}
