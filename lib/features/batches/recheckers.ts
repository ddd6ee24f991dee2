import { takesRechecks } from "@/lib/features/projects/delegation";
import { activeMembers, type Member } from "@/lib/features/projects/member";
import { projectRules } from "@/lib/features/projects/project-rules";
import { assigneeOf, hasHandled, isBarredFromRecheck } from "@/lib/features/tasks/access";
import { TASK_DETAILS } from "@/lib/features/tasks/task";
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

export async function recheckersOf(
  db: Transaction,
  me: Member,
  batchId: string,
): Promise<Recheckers> {
  const open = await db.task.findMany({
    where: { batchId, kind: "recheck", state: "open" },
    include: TASK_DETAILS,
  });
  const members = await activeMembers(db, me.projectId);
  const rules = await projectRules(db, me.projectId);
  const able = members.filter((member) => takesRechecks(member, rules));
  const candidates = able.map(({ id, name }) => {
    return { id, name, canTake: open.filter((task) => !hasHandled(task, id)).length };
  });
  const stuck = open.filter((task) => able.every(({ id }) => isBarredFromRecheck(task, id)));
  return {
    open: open.length,
    withoutTaker: stuck.length,
    barredForMe: open.filter((task) => isBarredFromRecheck(task, me.id)).length,
    assignedTo: [...new Set(open.flatMap((task) => assigneeOf(task)?.name ?? []))],
    candidates: candidates.filter(({ canTake }) => canTake > 0),
  };
}
