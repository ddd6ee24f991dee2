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

type WhichSource = { id: string } | { projectId: string; key: string };

/** Why nothing of this source may be kept. Null unless it exists and was purged. */
export async function barFromPurge(db: Transaction, which: WhichSource): Promise<string | null> {
  const source = await selectRow(db, "Source", which, ["id", "label"]);
  if (!source || (await countRows(db, "SourcePurge", { sourceId: source.id })) === 0) return null;
  return `${source.label} was purged, so nothing of it can be kept here again.`;
}

export async function requireNotPurged(db: Transaction, which: WhichSource): Promise<void> {
  const reason = await barFromPurge(db, which);
  if (reason) throw new Refusal("conflict", reason);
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
