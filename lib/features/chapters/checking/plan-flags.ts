// Which flags a claim calls for in Layer 1.
import { liveDecisions } from "@/lib/features/tasks/standing";
import type { TaskPlan } from "@/lib/features/tasks/sync-tasks";
import type { Decision } from "@/lib/platform/generated/client";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { draftFingerprint, isRejected } from "../claim";
import { isWeak, storedEvidence } from "../evidence";
import { detailOf, upheldAnswers } from "../outcomes";
import {
  answersTo,
  fingerprintWith,
  isAnswered,
  lapsesOf,
  planTask,
  taskOf,
  type ClaimWithTasks,
  type Setting,
} from "./plan-task";

interface Flag {
  kind: TaskKind;
  /** Whatever opens the flag again when it changes. */
  subject: unknown;
  isRaised: boolean;
}

/**
 * A citation, a change or a hand-off outlives the flag that led to it, as when a late source closes
 * a gap. Its task stays too, so that it can still be seen and undone.
 */
function outlivesItsFlag({ verdict }: Decision, kind: TaskKind, isAsked: boolean): boolean {
  if (verdict === "handed" && kind === "gap") return true;
  return verdict !== "dismissed" && !isAsked;
}

function planFlag(claim: ClaimWithTasks, setting: Setting, flag: Flag): TaskPlan {
  const { kind } = flag;
  const lapses = lapsesOf(claim, kind, setting);
  const fingerprint = fingerprintWith(claim, kind, flag.subject, lapses);
  // An answer may itself mend the score, and a score may change, but the answer stays in sight.
  const wasAnswered = kind === "support" && isAnswered(taskOf(claim, kind), fingerprint);
  const isCalledFor = flag.isRaised || wasAnswered || lapses.needsAPerson;

  const last = lapses.causes.length === 0 ? answersTo(claim, kind).at(-1) : undefined;
  const isKept = last && outlivesItsFlag(last, kind, isCalledFor && !isRejected(claim));
  return planTask(claim, kind, {
    fingerprint: isKept ? last.fingerprint : fingerprint,
    isCalledFor,
  });
}

function hasWeakSupport(claim: ClaimWithTasks, { chapter, rules }: Setting): boolean {
  if (claim.change !== null || claim.origin === "flagged") return false;
  // Whoever cited this one claim has read it beside its source, so a low score is no news to them.
  const wasRead = upheldAnswers(claim, claim.tasks).some((answer) => {
    const { cited, isInBulk } = detailOf(answer);
    return cited !== undefined && !isInBulk && claim.addedSourceIds !== "[]";
  });

  const evidence = storedEvidence(claim);
  // A new threshold or scorer applies only while Layer 1 is open.
  if (!evidence || chapter.stage !== "layer1") return taskOf(claim, "support")?.cause === "present";
  return isWeak(evidence, wasRead ? 0 : rules.supportThreshold);
}

export function planFlags(claim: ClaimWithTasks, setting: Setting): TaskPlan[] {
  const draft = draftFingerprint(claim);
  const onItsFlag = liveDecisions(taskOf(claim, "flag")?.decisions ?? []);
  const timesRaised = onItsFlag.filter(({ verdict }) => verdict === "raised").length;
  const flags: Flag[] = [
    { kind: "gap", subject: [draft, claim.missingSourceIds], isRaised: claim.isGap },
    { kind: "support", subject: draft, isRaised: hasWeakSupport(claim, setting) },
    // Flagging a claim again reopens a flag that was dismissed.
    { kind: "flag", subject: [draft, timesRaised], isRaised: timesRaised > 0 },
  ];
  return flags
    .filter(({ kind, isRaised }) => taskOf(claim, kind) !== undefined || isRaised)
    .map((flag) => planFlag(claim, setting, flag));
}
