import { takesRechecks } from "@/lib/features/projects/delegation";
import { activeMembers, type Member } from "@/lib/features/projects/member";
import { projectRules } from "@/lib/features/projects/project-rules";
import {
  assigneeOf,
  hasHandled,
  isBarredFromRecheck,
  barredForAll,
} from "@/lib/features/tasks/access";
import { findTasks } from "@/lib/features/tasks/load-tasks";
import { type Task } from "@/lib/features/tasks/task";
import type { Transaction } from "@/lib/platform/database/client";

/** Who could take a batch's open rechecks. */
export interface Recheckers {
  open: number;
  /** How many of them nobody in the project can take. */
  withoutTaker: number;
  /** How many of them this person could take only with a waiver. */
  barredForMe: number;
  assignedTo: string[];
  candidates: { id: string; name: string; canTake: number }[];
}

/** Few quotes were handled by this many people, so the database need not be told of any more. */
const MOST_ASKED_ABOUT = 5;

async function ableToRecheck(db: Transaction, projectId: string): Promise<Member[]> {
  const rules = await projectRules(db, projectId);
  return (await activeMembers(db, projectId)).filter((member) => takesRechecks(member, rules));
}

function hasNoTaker(task: Task, able: Member[]): boolean {
  return able.every(({ id }) => isBarredFromRecheck(task, id));
}

/** Those of the batches with an open recheck that nobody in the project can take. */
export async function batchesWithoutRechecker(
  db: Transaction,
  projectId: string,
  batchIds: string[],
): Promise<Set<string | null>> {
  const able = await ableToRecheck(db, projectId);
  const asked = able.slice(0, MOST_ASKED_ABOUT).map(({ id }) => id);
  const where = {
    batchId: { in: batchIds },
    kind: "recheck",
    state: "open",
    ...barredForAll(asked),
  } as const;
  if (able.length <= MOST_ASKED_ABOUT) {
    const groups = await db.task.groupBy({ by: ["batchId"], where });
    return new Set(groups.map(({ batchId }) => batchId));
  }
  const tasks = await findTasks(db, { where });
  return new Set(tasks.filter((task) => hasNoTaker(task, able)).map(({ batchId }) => batchId));
}

export async function recheckersOf(
  db: Transaction,
  me: Member,
  batchId: string,
): Promise<Recheckers> {
  const open = await findTasks(db, {
    where: { batchId, kind: "recheck", state: "open" },
  });
  const able = await ableToRecheck(db, me.projectId);
  const candidates = able.map(({ id, name }) => {
    return { id, name, canTake: open.filter((task) => !hasHandled(task, id)).length };
  });
  const stuck = open.filter((task) => hasNoTaker(task, able));
  return {
    open: open.length,
    withoutTaker: stuck.length,
    barredForMe: open.filter((task) => isBarredFromRecheck(task, me.id)).length,
    assignedTo: [...new Set(open.flatMap((task) => assigneeOf(task)?.name ?? []))],
    candidates: candidates.filter(({ canTake }) => canTake > 0),
  };
}
