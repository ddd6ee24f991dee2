// What is left of a source that was purged. The purging itself is in `features/purge`.
import type { Transaction } from "@/lib/platform/database/client";
import { countRows, selectRow } from "@/lib/platform/database/rows";
import { UNFINISHED } from "@/lib/platform/jobs/queue";
import { Refusal } from "@/lib/platform/refusal";

export interface PurgedVersion {
  version: number;
  sha256: string;
  readingSha256: string;
}

export interface PurgeView {
  by: string;
  at: string;
  reason: string;
  versions: PurgedVersion[];
  state: "erasing" | "stopped" | "done";
  /** In words: the other things in the project that repeat its words, and were left alone. */
  remains: string[];
}

export function whyNotAfterPurge(label: string): string {
  return `${label} was purged, so nothing of it can be kept here again.`;
}

/** A source that does not exist passes. */
export async function requireNotPurged(
  db: Transaction,
  which: { id: string } | { projectId: string; key: string },
): Promise<void> {
  const source = await selectRow(db, "Source", which, ["id", "label"]);
  if (source && (await countRows(db, "SourcePurge", { sourceId: source.id })) > 0) {
    throw new Refusal("conflict", whyNotAfterPurge(source.label));
  }
}

export async function viewPurge(db: Transaction, sourceId: string): Promise<PurgeView | null> {
  const purge = await db.sourcePurge.findUnique({ where: { sourceId }, include: { actor: true } });
  if (!purge) return null;
  const isUnderWay = (await db.job.count({ where: { id: purge.jobId, ...UNFINISHED } })) > 0;
  const ending = purge.remains === null ? "stopped" : "done";
  return {
    by: purge.actor.name,
    at: purge.createdAt.toISOString(),
    reason: purge.reason,
    versions: JSON.parse(purge.versions) as PurgedVersion[],
    state: isUnderWay ? "erasing" : ending,
    remains: JSON.parse(purge.remains ?? "[]") as string[],
  };
}
