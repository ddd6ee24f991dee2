import type { Write } from "@/lib/features/projects/write";
import { updateRows } from "@/lib/platform/database/rows";
import type { Prisma } from "@/lib/platform/generated/client";
import type { TaskCause, TaskKind } from "@/lib/platform/generated/enums";
import { IN_ORDER, settle } from "./standing";

export const WITH_DECISIONS = { include: { decisions: IN_ORDER } } as const;

export type StoredTask = Prisma.TaskGetPayload<typeof WITH_DECISIONS>;

type Place =
  | { batchId: string; quoteId: string }
  | { batchId: string; distillateId: string }
  | { chapterId: string; claimId: string }
  | { chapterId: string; category: string }
  | { sourceId: string; sourceFlagId: string };

/** What the facts call for, for one kind of task about one subject. */
export interface TaskPlan {
  kind: TaskKind;
  place: Place;
  cause: TaskCause;
  fingerprint: string;
  stored: StoredTask | undefined;
}

/** Makes the stored tasks agree with their plans, and writes only those that differ. */
export async function syncTasks({ tx, projectId }: Write, plans: TaskPlan[]): Promise<void> {
  const added: Prisma.TaskCreateManyInput[] = [];
  for (const { kind, place, cause, fingerprint, stored } of plans) {
    if (!stored) {
      if (cause === "present") added.push({ projectId, kind, fingerprint, ...place });
      continue;
    }
    const { state, verdict } = settle({ cause, fingerprint }, stored.decisions);
    const isCurrent =
      stored.cause === cause &&
      stored.fingerprint === fingerprint &&
      stored.state === state &&
      stored.verdict === verdict;
    if (!isCurrent) {
      await updateRows(tx, "Task", { id: stored.id }, { cause, fingerprint, state, verdict });
    }
  }
  if (added.length > 0) await tx.task.createMany({ data: added });
}
