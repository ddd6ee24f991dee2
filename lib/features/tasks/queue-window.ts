// Which tasks a queue lists. One upload can raise thousands, and the list is read again every few seconds.
import type { Member } from "@/lib/features/projects/member";
import { id as anyId } from "@/lib/features/projects/use-case";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import { takeableBy } from "./access";
import { waitingInSightOf } from "./blindness";
import { loadTasks } from "./load-tasks";
import type { Queue } from "./queue";
import type { Task } from "./task";

/** A queue of no more than this is listed whole. */
export const WHOLE_QUEUE = 300;
/** A longer one lists this many of each kind that the person can take, and of those that they last decided. */
export const QUEUE_PART = 100;

/** It comes from an address, so anything unreadable means none. */
export const linkedTask = anyId.optional().catch(undefined).optional();

interface Query {
  where: Prisma.TaskWhereInput;
  orderBy: Prisma.TaskOrderByWithRelationInput[];
  /** Listed in any case, since a link leads to it. */
  taskId?: string;
}

export interface QueueWindow {
  tasks: Task[];
  /** Only for a queue that is cut. One that the person skipped counts as open here. */
  unlisted?: Queue["counts"];
}

async function idsToList(
  db: Transaction,
  member: Member,
  { where, orderBy, taskId }: Query,
): Promise<string[]> {
  const first = async (among: Prisma.TaskWhereInput): Promise<string[]> => {
    const query = { where: { AND: [where, among] }, orderBy, take: QUEUE_PART };
    return (await db.task.findMany({ ...query, select: { id: true } })).map(({ id }) => id);
  };
  const takeable = takeableBy(member);
  const ids: string[] = [];
  for (const { kind } of await db.task.groupBy({ by: ["kind"], where })) {
    const own = await first({ AND: [{ kind }, takeable] });
    ids.push(...(own.length > 0 ? own : await first({ kind })));
  }
  const decisions = await db.decision.findMany({
    where: { actorId: member.id, task: where },
    select: { taskId: true },
    orderBy: { sequence: "desc" },
    take: QUEUE_PART,
  });
  const linked = taskId ? await first({ id: taskId }) : [];
  return [...new Set([...decisions.map((decision) => decision.taskId), ...linked, ...ids])];
}

export async function queueWindow(
  db: Transaction,
  member: Member,
  query: Query,
): Promise<QueueWindow> {
  const { where } = query;
  const some = await db.task.findMany({ where, select: { id: true }, take: WHOLE_QUEUE + 1 });
  if (some.length <= WHOLE_QUEUE) {
    return {
      tasks: await loadTasks(
        db,
        some.map(({ id }) => id),
      ),
    };
  }

  const ids = await idsToList(db, member, query);
  const count = (among: Prisma.TaskWhereInput): Promise<number> =>
    db.task.count({ where: { AND: [where, { id: { notIn: ids } }, among] } });
  const open = await count(takeableBy(member));
  const waiting = await count(waitingInSightOf(member));
  const unlisted = {
    open,
    skipped: 0,
    colleague: waiting - open,
    done: (await count({})) - waiting,
  };
  return { tasks: await loadTasks(db, ids), unlisted };
}
