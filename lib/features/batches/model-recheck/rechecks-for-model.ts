import { describeModel, type ModelDescription } from "@/lib/features/models/current-model";
import { RUN_DETAILS, stateOf } from "@/lib/features/runs/run";
import { assigneeOf } from "@/lib/features/tasks/access";
import { TASK_DETAILS, type Task } from "@/lib/features/tasks/task";
import type { Transaction } from "@/lib/platform/database/client";
import { rulesOf, type Batch } from "../batch";
import { nameOfModelActor } from "./model-actor";

/** What the model can do about a batch's open rechecks. */
export interface ModelRechecking {
  model: ModelDescription | null;
  canTake: number;
  /** Those that it has read, and could not tell. */
  leftToPerson: number;
  /** The run that is at work on them. */
  runId: string | null;
}

/** It is not asked twice about the same words, which would be asking until it says yes. */
export function couldNotTell({ decisions, fingerprint }: Task, model: string): boolean {
  return decisions.some((decision) => {
    const isItsOwn = decision.actor.name === nameOfModelActor(model);
    return isItsOwn && decision.verdict === "skipped" && decision.fingerprint === fingerprint;
  });
}

/** A recheck that was assigned to someone stays theirs. */
export async function unassignedRechecks(db: Transaction, batchId: string): Promise<Task[]> {
  const open = await db.task.findMany({
    where: { batchId, kind: "recheck", state: "open" },
    include: TASK_DETAILS,
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  return open.filter((task) => assigneeOf(task) === null);
}

export async function recheckUnderWay(db: Transaction, batch: Batch): Promise<string | null> {
  const runs = await db.run.findMany({
    where: { projectId: batch.projectId, subjectId: batch.id, kind: "recheck", finishedAt: null },
    ...RUN_DETAILS,
  });
  return runs.find((run) => ["waiting", "running"].includes(stateOf(run)))?.id ?? null;
}

/** Null where the rules do not let the model recheck. */
export async function modelRechecking(
  db: Transaction,
  batch: Batch,
): Promise<ModelRechecking | null> {
  if (!rulesOf(batch).modelRechecks) return null;
  const model = await describeModel(db);
  const open = await unassignedRechecks(db, batch.id);
  const leftToPerson = open.filter((task) => model && couldNotTell(task, model.name)).length;
  const runId = await recheckUnderWay(db, batch);
  return { model, leftToPerson, runId, canTake: open.length - leftToPerson };
}
