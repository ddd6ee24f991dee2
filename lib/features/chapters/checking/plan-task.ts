// What the plans of both layers share.
import type { ChapterRules } from "@/lib/checks/chapter/rules";
import { checkCitation } from "@/lib/checks/citation/check-citation";
import type { AdmittedSource } from "@/lib/features/sources/admitted-sources";
import { standingAnswers } from "@/lib/features/tasks/standing";
import type { StoredTask, TaskPlan } from "@/lib/features/tasks/sync-tasks";
import type { Chapter, Claim, Decision } from "@/lib/platform/generated/client";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { fingerprintOf } from "@/lib/text/hash";
import { isRejected } from "../claim";
import { evidenceFingerprint } from "../evidence";
import { objectionsTo } from "../harm";
import { addedCitations, detailOf, lastChange, upheldAnswers } from "../outcomes";

export type ClaimWithTasks = Claim & { tasks: StoredTask[] };

/** What a chapter's claims are checked under. */
export interface Setting {
  chapter: Chapter;
  rules: ChapterRules;
  hasSources: boolean;
  /** Only those that the claims in hand cite, or that people have added to them. */
  admitted: AdmittedSource[];
  admittedKeys: ReadonlySet<string>;
  /** A fingerprint of every admission. Empty when each claim in hand has its sources. */
  allReadings: string;
}

export function taskOf(claim: ClaimWithTasks, kind: TaskKind): StoredTask | undefined {
  return claim.tasks.find((task) => task.kind === kind);
}

export function isAnswered(task: StoredTask | undefined, fingerprint: string): boolean {
  return standingAnswers(task?.decisions ?? [], fingerprint).length > 0;
}

/** The answers to one of a claim's tasks that still count, oldest first. */
export function answersTo(claim: ClaimWithTasks, kind: TaskKind): Decision[] {
  const task = taskOf(claim, kind);
  return task ? upheldAnswers(claim, [task]) : [];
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

export interface Lapses {
  /** What has undone an answer to the task: the ids of withdrawn sources and of decisions. */
  causes: string[];
  /** A correction has lost its passage, or the claim is called unsafe. Only a person can close that. */
  needsAPerson: boolean;
}

/** A dismissal says that the evidence was enough, which says nothing of other evidence. */
function outdatedDismissals(claim: ClaimWithTasks, kind: TaskKind): string[] {
  // A changed claim has new evidence for its new words, and raises no support flag.
  if (claim.change !== null) return [];
  const outdated = answersTo(claim, kind).filter((answer) => {
    const { evidence } = detailOf(answer);
    return evidence !== undefined && evidence !== evidenceFingerprint(claim);
  });
  return outdated.map(({ id }) => id);
}

export function lapsesOf(claim: ClaimWithTasks, kind: TaskKind, setting: Setting): Lapses {
  const task = taskOf(claim, kind);
  if (!task || task.decisions.length === 0) return { causes: [], needsAPerson: false };
  const withdrawn = checkCitation(addedCitations(claim, [task]), setting.admittedKeys).missing;

  const last = lastChange(claim, claim.tasks);
  const rewritten = last?.hasLapsed && last.decision.taskId === task.id ? [last.decision.id] : [];

  const isUnsafe = objectionsTo(claim, claim.tasks).some(({ taskId, verdict }) => {
    return taskId === task.id && verdict === "labelled";
  });
  const leftItIn = task.decisions.filter(({ id, verdict, fingerprint }) => {
    const stands = standingAnswers(task.decisions, fingerprint).some((each) => each.id === id);
    return isUnsafe && stands && verdict !== "rejected";
  });
  return {
    causes: [
      ...withdrawn,
      ...rewritten,
      ...outdatedDismissals(claim, kind),
      ...leftItIn.map(({ id }) => id),
    ],
    needsAPerson: isUnsafe || rewritten.length > 0,
  };
}

/** Of a task about `subject`. A lapse changes it, and that is what opens the task again. */
export function fingerprintWith(
  claim: ClaimWithTasks,
  kind: TaskKind,
  subject: unknown,
  { causes }: Lapses,
): string {
  const after = (lapses: string[]): string => fingerprintOf([subject, lapses]);
  const answers = answersTo(claim, kind);
  const last = answers.at(-1)?.fingerprint;
  // A new change ends the lapse of an old one. The task must not fall back to the old answer then.
  const answersALapse = causes.length === 0 && answers.some(({ id }) => after([id]) === last);
  return answersALapse && last ? last : after(causes);
}
