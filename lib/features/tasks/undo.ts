import { z } from "zod";
import type { Member } from "@/lib/features/projects/member";
import { id } from "@/lib/features/projects/use-case";
import type { Transaction } from "@/lib/platform/database/client";
import { found, Refusal } from "@/lib/platform/refusal";
import { requestId } from "./decide";
import { findTask } from "./load-tasks";
import { liveDecisions } from "./standing";
import { type Decision, type Task } from "./task";

export const undoInput = z.object({ decisionId: id, requestId });

/** Their own last word on the task. A waiver of independence stays, since an answer may rest on it. */
export function undoableBy(task: Task, actorId: string): Decision | undefined {
  if (task.state === "retired") return undefined;
  return liveDecisions(task.decisions).findLast((decision) => {
    return decision.actorId === actorId && decision.verdict !== "independenceWaived";
  });
}

export async function findUndoable(
  db: Transaction,
  actor: Member,
  decisionId: string,
): Promise<{ task: Task; decision: Decision }> {
  const stored = await db.decision.findFirst({
    where: { id: decisionId, task: { projectId: actor.projectId } },
  });
  const task = await findTask(db, actor.projectId, found(stored, "decision").taskId);
  const decision = undoableBy(task, actor.id);
  if (decision?.id !== decisionId) {
    throw new Refusal("conflict", "You can undo only your own last decision on a task.");
  }
  return { task, decision };
}
