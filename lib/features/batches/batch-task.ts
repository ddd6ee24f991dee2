import type { Rules } from "@/lib/checks/rules";
import type { Member } from "@/lib/features/projects/member";
import { projectRules } from "@/lib/features/projects/project-rules";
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

/** While one of its tasks waits a batch is not approved, so the project's rules are its own. */
async function rulesUnderReview(db: Transaction, task: BatchTask): Promise<Rules> {
  if (task.state === "open") return projectRules(db, task.projectId);
  const batch = await findBatch(db, task.projectId, task.batchId);
  requireOpen(batch);
  return rulesOf(batch);
}

/** Nobody decides in an approved batch, or on results that a change has just overtaken. */
export async function requireUnderReview(db: Transaction, task: BatchTask): Promise<void> {
  const rules = await rulesUnderReview(db, task);
  const source = await db.source.findFirst({
    where: { distillate: { id: task.inDistillateId }, batchEntry: { batchId: task.batchId } },
    select: {
      admittedVersion: { select: { readingId: true } },
      distillate: { select: { readingId: true, checkedRules: true } },
    },
  });
  if (source && isOutOfDate(source, rules)) {
    throw new Refusal(
      "conflict",
      "The source or the rules have just changed, and the checks are running again. Try again in a moment.",
    );
  }
}
