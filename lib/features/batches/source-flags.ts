// What screening means for a batch. Only the admitted versions of its sources count.
import { tallyFlags, type FlagTally } from "@/lib/features/sources/screening";
import { agreedAnswer } from "@/lib/features/tasks/standing";
import { TASK_DETAILS } from "@/lib/features/tasks/task";
import type { Transaction } from "@/lib/platform/database/client";
import { parseApproval, type AimedFlag } from "./approval-record";
import type { Batch } from "./batch";

type Flags = NonNullable<Batch["entries"][number]["source"]["admittedVersion"]>["flags"];

function flagsIn(batch: Batch): Flags {
  return batch.entries.flatMap(({ source }) => source.admittedVersion?.flags ?? []);
}

export function screeningOf(batch: Batch): FlagTally {
  return tallyFlags(flagsIn(batch));
}

/** Whether every flag still has the answer that this approval recorded. */
export function areFlagsAsApproved(batch: Batch, record: string): boolean {
  const flags = flagsIn(batch);
  if (flags.length === 0) return true;
  const aimed = new Set(parseApproval(record).flagsAimedAtModel.map(({ id }) => id));
  return flags.every(({ id, task }) => {
    return task?.verdict === (aimed.has(id) ? "aimedAtModel" : "harmless");
  });
}

export async function flagsAimedAtModel(db: Transaction, batchId: string): Promise<AimedFlag[]> {
  const flags = await db.sourceFlag.findMany({
    where: {
      version: { admittedFor: { batchEntry: { batchId } } },
      task: { verdict: "aimedAtModel" },
    },
    orderBy: [{ version: { source: { key: "asc" } } }, { number: "asc" }],
    include: { task: { include: TASK_DETAILS }, version: { select: { source: true } } },
  });
  return flags.flatMap(({ id, message, excerpt, task, version }) => {
    const answer = task && agreedAnswer(task.decisions, task.fingerprint);
    if (!answer) return [];
    const judged = { note: answer.note, by: answer.actor.name };
    return [{ id, source: version.source.label, message, excerpt, ...judged }];
  });
}
