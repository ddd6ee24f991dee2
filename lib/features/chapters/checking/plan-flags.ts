// Which flags a claim calls for in Layer 1.
import type { ChapterRules } from "@/lib/checks/chapter/rules";
import { checkCitation } from "@/lib/checks/citation/check-citation";
import { liveDecisions, standingAnswers } from "@/lib/features/tasks/standing";
import type { StoredTask, TaskPlan } from "@/lib/features/tasks/sync-tasks";
import type { Chapter, Claim } from "@/lib/platform/generated/client";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { fingerprintOf } from "@/lib/text/hash";
import { draftFingerprint, isRejected } from "../claim";
import { isWeak, storedEvidence } from "../evidence";
import { addedCitations, detailOf, isAboutWords, lastChange, upheldAnswers } from "../outcomes";

export type ClaimWithTasks = Claim & { tasks: StoredTask[] };

export interface Setting {
  chapter: Chapter;
  rules: ChapterRules;
  admittedKeys: ReadonlySet<string>;
  /** A fingerprint of every admitted reading. */
  allReadings: string;
}

export function taskOf(claim: ClaimWithTasks, kind: TaskKind): StoredTask | undefined {
  return claim.tasks.find((task) => task.kind === kind);
}

export function isAnswered(task: StoredTask | undefined, fingerprint: string): boolean {
  return standingAnswers(task?.decisions ?? [], fingerprint).length > 0;
}

export function planTask(
  claim: ClaimWithTasks,
  kind: TaskKind,
  { fingerprint, isCalledFor }: { fingerprint: string; isCalledFor: boolean },
): TaskPlan {
  const stored = taskOf(claim, kind);
  const place = { chapterId: claim.chapterId, claimId: claim.id };
  if (claim.droppedAt) return { kind, place, stored, fingerprint, cause: "gone" };
  // A rejected claim raises no more questions, and keeps the answers that it has.
  const isPresent = isCalledFor && (!isRejected(claim) || isAnswered(stored, fingerprint));
  return { kind, place, stored, fingerprint, cause: isPresent ? "present" : "mended" };
}

/** What has undone an answer to this task: a withdrawn source, or a passage that was rewritten. */
export function lapsesOf(claim: ClaimWithTasks, kind: TaskKind, setting: Setting): string[] {
  const task = taskOf(claim, kind);
  if (!task) return [];
  const withdrawn = checkCitation(addedCitations(claim, [task]), setting.admittedKeys).missing;
  const last = lastChange(claim, claim.tasks);
  const isLapsedHere = last?.hasLapsed && last.decision.taskId === task.id;
  return isLapsedHere ? [...withdrawn, last.decision.id] : withdrawn;
}

function planGap(claim: ClaimWithTasks, setting: Setting): TaskPlan {
  const own = [draftFingerprint(claim), claim.missingSourceIds, lapsesOf(claim, "gap", setting)];
  // A late source closes the gap. It does not take back from Layer 2 a claim that was handed there.
  const handOff = liveDecisions(taskOf(claim, "gap")?.decisions ?? []).findLast((decision) => {
    return decision.verdict === "handed" && isAboutWords(decision, claim);
  });
  const fingerprint = handOff?.fingerprint ?? fingerprintOf(own);
  return planTask(claim, "gap", { fingerprint, isCalledFor: claim.isGap });
}

function hasWeakSupport(claim: ClaimWithTasks, { chapter, rules }: Setting): boolean {
  // Whoever cited or corrected this one claim has just read it beside its source.
  const wasRead = upheldAnswers(claim, claim.tasks).some((answer) => {
    const { cited, isInBulk } = detailOf(answer);
    return cited !== undefined && !isInBulk && claim.addedSourceIds !== "[]";
  });
  if (wasRead || claim.change !== null || claim.origin === "flagged") return false;

  const evidence = storedEvidence(claim);
  // A new threshold or scorer applies only while Layer 1 is open.
  if (!evidence || chapter.stage !== "layer1") return taskOf(claim, "support")?.cause === "present";
  return isWeak(evidence, rules.supportThreshold);
}

function planSupport(claim: ClaimWithTasks, setting: Setting): TaskPlan {
  const fingerprint = fingerprintOf([draftFingerprint(claim), lapsesOf(claim, "support", setting)]);
  const isCalledFor =
    isAnswered(taskOf(claim, "support"), fingerprint) || hasWeakSupport(claim, setting);
  return planTask(claim, "support", { fingerprint, isCalledFor });
}

function planRaisedFlag(claim: ClaimWithTasks, setting: Setting): TaskPlan {
  // Flagging a claim again reopens a flag that was dismissed.
  const timesRaised = liveDecisions(taskOf(claim, "flag")?.decisions ?? []).filter(
    ({ verdict }) => {
      return verdict === "raised";
    },
  ).length;
  const own = [draftFingerprint(claim), timesRaised, lapsesOf(claim, "flag", setting)];
  return planTask(claim, "flag", { fingerprint: fingerprintOf(own), isCalledFor: timesRaised > 0 });
}

export function planFlags(claim: ClaimWithTasks, setting: Setting): TaskPlan[] {
  return [planGap(claim, setting), planSupport(claim, setting), planRaisedFlag(claim, setting)];
}
