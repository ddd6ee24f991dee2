import type { Member } from "@/lib/features/projects/member";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import type { TaskKind, TaskState, Verdict } from "@/lib/platform/generated/enums";
import { obstacleFor } from "./access";
import { isHiddenFrom } from "./blindness";
import { liveDecisions, standingAnswers } from "./standing";
import { subjectIdOf, type Decision, type Task } from "./task";
import { undoableBy } from "./undo";

const LATEST_ENTRIES = 50;

/** A decision or, with no verdict, a comment. */
export interface Entry {
  id: string;
  who: string;
  at: string;
  kind: TaskKind | null;
  verdict: Verdict | null;
  text: string;
}

/** What the workbench needs of a task of any kind. */
export interface TaskView {
  id: string;
  kind: TaskKind;
  fingerprint: string;
  state: TaskState;
  verdict: Verdict | null;
  /** Why this person cannot answer it now. */
  obstacle: string | null;
  /** Whether colleagues' verdicts and comments are withheld for a recheck. */
  isBlind: boolean;
  /** The answers that disagree, while it is disputed. */
  disagreement: Entry[];
  /** Everything decided or said about its subject, oldest first. */
  history: Entry[];
  undoableDecisionId: string | null;
}

function toEntry(decision: Decision, kind: TaskKind): Entry {
  const { id, actor, createdAt, verdict, note } = decision;
  return { id, who: actor.name, at: createdAt.toISOString(), kind, verdict, text: note };
}

/** Any other subject has only one task. */
function onSameSubject({ id, quoteId, claimId, distillateId }: Task): Prisma.TaskWhereInput {
  if (quoteId) return { quoteId };
  if (claimId) return { claimId };
  return distillateId ? { distillateId } : { id };
}

async function historyOf(db: Transaction, task: Task, onlyBy?: string): Promise<Entry[]> {
  const decisions = await db.decision.findMany({
    where: { task: onSameSubject(task), actorId: onlyBy },
    orderBy: { sequence: "desc" },
    take: LATEST_ENTRIES,
  });
  const comments = await db.comment.findMany({
    where: { subjectId: subjectIdOf(task), actorId: onlyBy },
    orderBy: { createdAt: "desc" },
    take: LATEST_ENTRIES,
  });
  // Most cards have no history, and so need no names.
  if (decisions.length + comments.length === 0) return [];
  const actorIds = [...decisions, ...comments].map(({ actorId }) => actorId);
  const actors = await db.actor.findMany({ where: { id: { in: actorIds } } });
  const tasks = await db.task.findMany({ where: onSameSubject(task) });
  const nameOf = (actorId: string): string => actors.find(({ id }) => id === actorId)?.name ?? "";

  const decided = liveDecisions(decisions)
    .filter(({ verdict }) => verdict !== "skipped")
    .map((decision) => {
      const { kind } = tasks.find(({ id }) => id === decision.taskId) ?? task;
      return toEntry({ ...decision, actor: { name: nameOf(decision.actorId) } }, kind);
    });
  const said = comments.map(({ id, actorId, createdAt, text }): Entry => {
    const at = createdAt.toISOString();
    return { id, who: nameOf(actorId), at, kind: null, verdict: null, text };
  });
  return [...decided, ...said].sort((first, second) => first.at.localeCompare(second.at));
}

export async function viewTask(db: Transaction, member: Member, task: Task): Promise<TaskView> {
  const isBlind = await isHiddenFrom(db, member, task);
  const isWaiting = task.state === "open" || task.state === "disputed";
  const showsDisagreement = task.state === "disputed" && !isBlind;
  const answers = showsDisagreement ? standingAnswers(task.decisions, task.fingerprint) : [];
  return {
    id: task.id,
    kind: task.kind,
    fingerprint: task.fingerprint,
    state: task.state,
    verdict: isBlind ? null : task.verdict,
    obstacle: isWaiting ? obstacleFor(task, member) : null,
    isBlind,
    disagreement: answers.map((decision) => toEntry(decision, task.kind)),
    history: await historyOf(db, task, isBlind ? member.id : undefined),
    undoableDecisionId: undoableBy(task, member.id)?.id ?? null,
  };
}
