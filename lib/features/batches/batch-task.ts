import type { Rules } from "@/lib/checks/rules";
import type { Member } from "@/lib/features/projects/member";
import { projectRules } from "@/lib/features/projects/project-rules";
import { findVisibleTask } from "@/lib/features/tasks/blindness";
import type { Task } from "@/lib/features/tasks/task";
import type { Transaction } from "@/lib/platform/database/client";
import { query } from "@/lib/platform/database/direct";
import { Prisma } from "@/lib/platform/generated/client";
import { found, Refusal } from "@/lib/platform/refusal";
import { findBatch, isCurrent, requireOpen, rulesOf, type Checked } from "./batch";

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
  const [checked] = await query<Checked>(
    db,
    Prisma.sql`
      SELECT d."readingId", d."checkedRules", v."readingId" AS "admittedReadingId"
      FROM "Distillate" d
      JOIN "BatchEntry" e ON e."sourceId" = d."sourceId" AND e."batchId" = ${task.batchId}
      JOIN "Source" s ON s."id" = d."sourceId"
      LEFT JOIN "SourceVersion" v ON v."id" = s."admittedVersionId"
      WHERE d."id" = ${task.inDistillateId}`,
  );
  if (checked && !isCurrent(checked, rules)) {
    throw new Refusal(
      "conflict",
      "The source or the rules have just changed, and the checks are running again. Try again in a moment.",
    );
  }
}
