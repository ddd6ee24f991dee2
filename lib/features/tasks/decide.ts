import { z } from "zod";
import type { Member } from "@/lib/features/projects/member";
import { id } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { Refusal } from "@/lib/platform/refusal";
import { isBarredFromRecheck, obstacleFor } from "./access";
import { addDecision, type NewDecision } from "./add-decision";
import { isHiddenFrom } from "./blindness";
import { liveDecisions, standingAnswers } from "./standing";
import type { Task } from "./task";
import { VERDICTS } from "./verdicts";

export const MAX_NOTE_LENGTH = 4000;

export const requestId = z.string().min(8).max(100);

export const note = z
  .string()
  .trim()
  .max(MAX_NOTE_LENGTH, `Keep this under ${MAX_NOTE_LENGTH.toLocaleString("en")} characters.`);

export const reason = note.min(1, "Give a reason.");

/** `fingerprint` is the task's as the person saw it. */
export const aboutTask = z.object({ taskId: id, fingerprint: id, requestId });

export interface Decided {
  /** Something that the person should be told although their decision was stored. */
  notice: string | null;
  /** Whether they now hold the task that they named as their next. */
  holdsNext?: boolean;
}

export const STORED: Decided = { notice: null };

function whatHappened(task: Task): string {
  const last = liveDecisions(task.decisions).at(-1);
  if (task.cause !== "present" && last && VERDICTS[last.verdict].effect === "act") {
    return `${last.actor.name} got there first: ${VERDICTS[last.verdict].outcome}.`;
  }
  if (task.cause === "present") return "This changed after you opened it. Read it again.";
  return "A change since you opened this means that it no longer needs an answer.";
}

/** Refuses unless this person can answer this task, and it is still what they saw. */
export function requireAnswerable(
  task: Task,
  actor: Member,
  seen: { fingerprint: string; kinds: readonly TaskKind[] },
): void {
  if (!seen.kinds.includes(task.kind)) {
    throw new Refusal("invalid", "That is no answer to this kind of task.");
  }
  const isAsked = task.cause === "present" || task.cause === "offered";
  if (!isAsked || task.fingerprint !== seen.fingerprint) {
    throw new Refusal("conflict", `Your answer was not stored. ${whatHappened(task)}`);
  }
  const obstacle = obstacleFor({ ...task, state: "open" }, actor);
  if (obstacle) {
    throw new Refusal(isBarredFromRecheck(task, actor.id) ? "forbidden" : "conflict", obstacle);
  }
}

/** A late answer is stored beside the earlier one, and its author is told what became of it. */
export async function answer(
  write: MemberWrite,
  task: Task,
  decision: NewDecision,
): Promise<Decided> {
  const earlier = standingAnswers(task.decisions, task.fingerprint).find(({ actorId }) => {
    return actorId !== write.actor.id;
  });
  const { state } = await addDecision(write, task, decision);
  if (!earlier || VERDICTS[decision.verdict].effect !== "answer") return STORED;

  const { name } = earlier.actor;
  if (await isHiddenFrom(write.tx, write.actor, task)) {
    return { notice: `${name} had already answered. Both answers are on the record.` };
  }
  if (earlier.isRuling) return { notice: `${name} had already settled this. That ruling stands.` };
  if (state === "disputed") {
    return { notice: `${name} had already answered differently. A coordinator will see both.` };
  }
  return { notice: `${name} had already given the same answer. Both are on the record.` };
}
