import type { Member } from "@/lib/features/projects/member";
import { findVisibleTask } from "@/lib/features/tasks/blindness";
import type { Task } from "@/lib/features/tasks/task";
import type { Transaction } from "@/lib/platform/database/client";
import { found, Refusal } from "@/lib/platform/refusal";
import { findBatch, isOutOfDate, requireOpen, rulesOf } from "./batch";

export interface BatchTask extends Task {
  batchId: string;
  /** The distillate that the task or its quote belongs to. */
  inDistillateId: string;
}

export async function findBatchTask(
  db: Transaction,
  member: Member,
  taskId: string,
): Promise<BatchTask> {
  const task = await findVisibleTask(db, member, taskId);
  return {
    ...task,
    batchId: found(task.batchId, "task"),
    inDistillateId: found(task.quote?.distillateId ?? task.distillateId, "task"),
  };
}

/** Nobody decides in an approved batch, or on results that a change has just overtaken. */
export async function requireUnderReview(db: Transaction, task: BatchTask): Promise<void> {
  const batch = await findBatch(db, task.projectId, task.batchId);
  requireOpen(batch);
  const entry = batch.entries.find(({ source }) => source.distillate?.id === task.inDistillateId);
  if (entry && isOutOfDate(entry.source, rulesOf(batch))) {
    throw new Refusal(
      "conflict",
      "The source or the rules have just changed, and the checks are running again. Try again in a moment.",
    );
  }
}
