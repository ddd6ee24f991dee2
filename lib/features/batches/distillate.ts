import type { Transaction } from "@/lib/platform/database/client";
import { selectRow, type RowOf } from "@/lib/platform/database/rows";
import { found } from "@/lib/platform/refusal";

export interface Distillate extends RowOf<"Distillate"> {
  currentVersion: RowOf<"DistillateVersion">;
  source: RowOf<"Source"> & { admittedVersion: RowOf<"SourceVersion"> | null };
  batchId: string | null;
  /** The reading to check against now. `readingId` is the one that was last checked against. */
  admittedReadingId: string | null;
}

export async function findDistillate(
  db: Transaction,
  projectId: string,
  id: string,
): Promise<Distillate> {
  const row = found(await selectRow(db, "Distillate", { id, projectId }), "distillate");
  const { sourceId, currentVersionId } = row;
  const version = await selectRow(db, "DistillateVersion", {
    id: found(currentVersionId, "distillate"),
  });
  const source = found(await selectRow(db, "Source", { id: sourceId }), "source");
  const admittedId = source.admittedVersionId;
  const admittedVersion = admittedId
    ? await selectRow(db, "SourceVersion", { id: admittedId })
    : null;
  const entry = await selectRow(db, "BatchEntry", { sourceId });
  return {
    ...row,
    currentVersion: found(version, "distillate"),
    source: { ...source, admittedVersion },
    batchId: entry?.batchId ?? null,
    admittedReadingId: admittedVersion?.readingId ?? null,
  };
}
