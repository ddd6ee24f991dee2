import type { Member } from "@/lib/features/projects/member";
import type { Transaction } from "@/lib/platform/database/client";
import { query } from "@/lib/platform/database/direct";
import { Prisma, type Comment } from "@/lib/platform/generated/client";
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
function onSameSubject({ id, quoteId, claimId, distillateId }: Task): Prisma.Sql {
  if (quoteId) return Prisma.sql`t."quoteId" = ${quoteId}`;
  if (claimId) return Prisma.sql`t."claimId" = ${claimId}`;
  if (distillateId) return Prisma.sql`t."distillateId" = ${distillateId}`;
  return Prisma.sql`t."id" = ${id}`;
}

async function historyOf(db: Transaction, task: Task, onlyBy?: string): Promise<Entry[]> {
  const byThem = onlyBy ? Prisma.sql`AND a."id" = ${onlyBy}` : Prisma.empty;
  const decisions = await query<Omit<Decision, "actor"> & { who: string; kind: TaskKind }>(
    db,
    Prisma.sql`
      SELECT d.*, t."kind", a."name" AS "who" FROM "Task" t
      JOIN "Decision" d ON d."taskId" = t."id" JOIN "Actor" a ON a."id" = d."actorId"
      WHERE ${onSameSubject(task)} ${byThem} ORDER BY d."sequence" DESC LIMIT ${LATEST_ENTRIES}`,
  );
  const comments = await query<Comment & { who: string }>(
    db,
    Prisma.sql`
      SELECT c.*, a."name" AS "who" FROM "Comment" c JOIN "Actor" a ON a."id" = c."actorId"
      WHERE c."subjectId" = ${subjectIdOf(task)} ${byThem}
      ORDER BY c."createdAt" DESC LIMIT ${LATEST_ENTRIES}`,
  );

  const decided = liveDecisions(decisions)
    .filter(({ verdict }) => verdict !== "skipped")
    .map((decision) => toEntry({ ...decision, actor: { name: decision.who } }, decision.kind));
  const said = comments.map(({ id, who, createdAt, text }): Entry => {
    return { id, who, at: createdAt.toISOString(), kind: null, verdict: null, text };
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
