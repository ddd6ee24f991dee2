import type { JobLane, Prisma } from "@/lib/platform/generated/client";
import type { Transaction } from "@/lib/platform/database/client";

export interface NewJob {
  projectId: string;
  kind: string;
  /** Anything that JSON can hold. */
  payload: unknown;
  lane?: JobLane;
}

export const UNFINISHED: Prisma.JobWhereInput = { status: { in: ["queued", "running"] } };

/** The runner and the routes that wake it are in different bundles of Next's. */
const shared = globalThis as { quotegateJobListeners?: Set<() => void> };

function listeners(): Set<() => void> {
  return (shared.quotegateJobListeners ??= new Set());
}

/** Stores a job with the transaction that causes it. Call `wakeJobs` once that has committed. */
export async function enqueueJob(
  tx: Transaction,
  { projectId, kind, payload, lane }: NewJob,
): Promise<string> {
  const previous = await tx.job.findFirst({
    where: { projectId, ...UNFINISHED },
    orderBy: { createdAt: "desc" },
    select: { createdAt: true },
  });
  // Jobs run in the order of this time, so it must rise even within a millisecond, or when the
  // clock is set back.
  const earliest = previous ? previous.createdAt.getTime() + 1 : 0;
  const createdAt = new Date(Math.max(Date.now(), earliest));
  const { id } = await tx.job.create({
    data: { projectId, kind, lane, payload: JSON.stringify(payload ?? null), createdAt },
    select: { id: true },
  });
  return id;
}

/** Whichever runner holds the job sees this within a moment. False if the job had already ended. */
export async function cancelJob(tx: Transaction, id: string): Promise<boolean> {
  const data = { status: "cancelled", finishedAt: new Date() } as const;
  return (await tx.job.updateMany({ where: { id, ...UNFINISHED }, data })).count > 0;
}

/** Spares this process's runner the wait for its next look at the table. */
export function wakeJobs(): void {
  for (const listener of listeners()) listener();
}

/** Returns the function that stops listening. */
export function onWake(listener: () => void): () => void {
  listeners().add(listener);
  return () => listeners().delete(listener);
}
