// The one filter that keeps a recheck blind. Whatever shows a verdict or a comment goes through it.
import type { Member } from "@/lib/features/projects/member";
import { may } from "@/lib/features/projects/permissions";
import type { Transaction } from "@/lib/platform/database/client";
import { query } from "@/lib/platform/database/direct";
import { Prisma, type AuditEvent, type TaskKind } from "@/lib/platform/generated/client";
import { found } from "@/lib/platform/refusal";
import { KIND_ORDER } from "./kinds";
import { findTask } from "./load-tasks";
import { type Task } from "./task";

/** A token that cannot recheck is as blind as one that can, since its holder may be someone who can. */
function seesEverything(member: Member): boolean {
  return member.kind === "person" && !may(member, "recheck");
}

/**
 * The quotes with an open recheck that this person could take. An assignment to someone else
 * changes nothing, since it can be moved.
 */
export function hiddenFrom(member: Member): Prisma.QuoteWhereInput {
  if (seesEverything(member)) return { id: { in: [] } };
  return {
    tasks: { some: { kind: "recheck", state: "open" } },
    handlers: { none: { actorId: member.id } },
  };
}

/** `hiddenFrom` in SQL, as a condition on the quote whose id is `quoteId`. */
export function hiddenInSql(member: Member, quoteId: Prisma.Sql): Prisma.Sql {
  if (seesEverything(member)) return Prisma.sql`1 = 0`;
  return Prisma.sql`(
    EXISTS (SELECT 1 FROM "Task" recheck
      WHERE recheck."quoteId" = ${quoteId} AND recheck."kind" = 'recheck' AND recheck."state" = 'open')
    AND NOT EXISTS (SELECT 1 FROM "QuoteHandler" handler
      WHERE handler."quoteId" = ${quoteId} AND handler."actorId" = ${member.id}))`;
}

export async function quotesHiddenFrom(
  db: Transaction,
  member: Member,
  among: Prisma.QuoteWhereInput,
): Promise<Set<string>> {
  const where = { AND: [among, hiddenFrom(member)] };
  const quotes = await db.quote.findMany({ where, select: { id: true } });
  return new Set(quotes.map(({ id }) => id));
}

/** The numbers of those events that hold someone else's verdict or comment on a hidden quote. */
export async function eventsHiddenFrom(
  db: Transaction,
  member: Member,
  events: Pick<AuditEvent, "sequence" | "type" | "actorId" | "subjectId">[],
): Promise<Set<number>> {
  const opinions = events.filter(({ type, actorId }) => {
    return (type === "task.decided" || type === "task.commented") && actorId !== member.id;
  });
  const quoteIds = opinions.flatMap(({ subjectId }) => subjectId ?? []);
  const hidden = await quotesHiddenFrom(db, member, { id: { in: quoteIds } });
  const withheld = opinions.filter(({ subjectId }) => hidden.has(subjectId ?? ""));
  return new Set(withheld.map(({ sequence }) => sequence));
}

export async function isHiddenFrom(
  db: Transaction,
  member: Member,
  { quoteId }: Pick<Task, "quoteId">,
): Promise<boolean> {
  if (quoteId === null) return false;
  const isHidden = hiddenInSql(member, Prisma.sql`${quoteId}`);
  return (await query(db, Prisma.sql`SELECT 1 AS "found" WHERE ${isHidden}`)).length > 0;
}

/** A hidden quote's task shows only as answered: a dispute would tell that someone objected. */
export function withoutVerdict(task: Task): Task {
  return { ...task, verdict: null, state: task.state === "disputed" ? "done" : task.state };
}

export function disputesShownTo(member: Member): Prisma.TaskWhereInput {
  return { state: "disputed", quote: { isNot: hiddenFrom(member) } };
}

const OPENED_BY_VERDICT: (Prisma.TaskWhereInput & Pick<Task, "kind">)[] = [
  { kind: "removal" },
  { kind: "repair", cause: "present", quote: { status: { notIn: ["fail", "uncheckable"] } } },
];

/** A task that only a person's verdict opens would give that verdict away just by being there. */
export function visibleTo(member: Member): Prisma.TaskWhereInput {
  return {
    projectId: member.projectId,
    NOT: { AND: [{ OR: OPENED_BY_VERDICT }, { quote: { is: hiddenFrom(member) } }] },
  };
}

/** Said apart from any narrower condition, so that the database can go by an index. */
export const WAITING = { state: { in: ["open", "disputed"] } } satisfies Prisma.TaskWhereInput;

export function waitingInSightOf(member: Member): Prisma.TaskWhereInput {
  return { ...WAITING, OR: [{ state: "open" }, disputesShownTo(member)], ...visibleTo(member) };
}

/** Counts what `waitingInSightOf` selects, by kind. Most open tasks are hidden from nobody, and an index can count those. */
export async function countWaiting(
  db: Transaction,
  member: Member,
  among: Pick<Prisma.TaskWhereInput, "createdAt">,
): Promise<Map<TaskKind, number>> {
  const mayBeHidden = OPENED_BY_VERDICT.map(({ kind }) => kind);
  const others = KIND_ORDER.filter((kind) => !mayBeHidden.includes(kind));
  const parts: Prisma.TaskWhereInput[] = [
    { projectId: member.projectId, state: "open", kind: { in: others } },
    { ...visibleTo(member), state: "open", kind: { in: mayBeHidden } },
    { ...visibleTo(member), ...disputesShownTo(member) },
  ];
  const counts = new Map<TaskKind, number>();
  for (const part of parts) {
    const groups = await db.task.groupBy({
      by: ["kind"],
      where: { ...part, ...among },
      _count: true,
    });
    for (const { kind, _count } of groups) counts.set(kind, (counts.get(kind) ?? 0) + _count);
  }
  return counts;
}

export async function findVisibleTask(db: Transaction, member: Member, id: string): Promise<Task> {
  const task = await findTask(db, member.projectId, id);
  if (!(await isHiddenFrom(db, member, task))) return task;
  if (OPENED_BY_VERDICT.some(({ kind }) => kind === task.kind)) {
    found(await db.task.findFirst({ where: { id, ...visibleTo(member) } }), "task");
  }
  return withoutVerdict(task);
}
