import { activePeople, type Member } from "@/lib/features/projects/member";
import { may } from "@/lib/features/projects/permissions";
import type { MemberWrite } from "@/lib/features/projects/write";
import type { InboxKind, Verdict } from "@/lib/platform/generated/enums";
import { subjectIdOf, type Task } from "../task";
import { namedIn } from "./mentions";

interface News {
  kind: InboxKind;
  /** The audit event that it tells of. Its words are read from there, and so are stored once. */
  sequence: number;
  taskId?: string;
  count?: number;
}

/** Tells the people of the project whom `isFor` picks, but never the one who acted. */
export async function notify(
  { tx, projectId, actor }: MemberWrite,
  news: News,
  isFor: (person: Member) => boolean,
): Promise<void> {
  const people = await activePeople(tx, projectId);
  const told = people.filter((person) => person.id !== actor.id && isFor(person));
  await tx.inboxItem.createMany({
    data: told.map(({ id }) => ({ ...news, projectId, actorId: id })),
  });
}

/** An assignment that has moved on must not go on asking its first holder. */
export async function withdrawNews(
  { tx, projectId }: MemberWrite,
  kind: InboxKind,
  scopeId: string,
  stillHolding: string[] = [],
): Promise<void> {
  const where = { projectId, kind, event: { scopeId }, actorId: { notIn: stillHolding } };
  await tx.inboxItem.deleteMany({ where });
}

async function lastAsker({ tx }: MemberWrite, { claimId }: Task): Promise<string | undefined> {
  const question = await tx.decision.findFirst({
    where: { verdict: "returned", task: { claimId } },
    orderBy: { sequence: "desc" },
  });
  return question?.actorId;
}

export async function notifyOfDecision(
  write: MemberWrite,
  task: Task,
  decision: { verdict: Verdict; sequence: number; undoesId: string | null },
): Promise<void> {
  const { verdict, sequence, undoesId } = decision;
  const about = { sequence, taskId: task.id };
  const undone = task.decisions.find(({ id }) => id === undoesId);
  if (undone) {
    const where = { projectId: write.projectId, sequence: undone.sequence };
    await write.tx.inboxItem.deleteMany({ where });
  } else if (verdict === "removalProposed") {
    await notify(write, { ...about, kind: "removal" }, (person) => may(person, "removeQuote"));
  } else if (verdict === "returned") {
    await notify(write, { ...about, kind: "question" }, (person) => may(person, "correctClaim"));
  } else if (verdict === "answered") {
    const askerId = await lastAsker(write, task);
    await notify(write, { ...about, kind: "answer" }, ({ id }) => id === askerId);
  }
}

/** Whoever has commented on the task's subject, decided on it or been given this task. */
async function followersOf({ tx }: MemberWrite, task: Task): Promise<Set<string | null>> {
  const { id, quoteId, claimId, assigneeId } = task;
  const byActor = { select: { actorId: true }, distinct: "actorId" } as const;
  const comments = await tx.comment.findMany({
    where: { subjectId: subjectIdOf(task) },
    ...byActor,
  });
  const decisions = await tx.decision.findMany({
    where: {
      verdict: { not: "skipped" },
      task: (quoteId ?? claimId) ? { quoteId, claimId } : { id },
    },
    ...byActor,
  });
  return new Set([assigneeId, ...[...comments, ...decisions].map(({ actorId }) => actorId)]);
}

export async function notifyOfComment(
  write: MemberWrite,
  task: Task,
  { text, sequence }: { text: string; sequence: number },
): Promise<void> {
  const about = { sequence, taskId: task.id };
  const named = new Set(namedIn(text, await activePeople(write.tx, write.projectId)));
  const followers = await followersOf(write, task);
  await notify(write, { ...about, kind: "mention" }, ({ id }) => named.has(id));
  await notify(
    write,
    { ...about, kind: "comment" },
    ({ id }) => followers.has(id) && !named.has(id),
  );
}
