import type { Write } from "@/lib/features/projects/write";
import { sourceKey } from "@/lib/formats/source-id";
import { selectRow } from "@/lib/platform/database/rows";
import { requireNotPurged } from "./purged";

/** Finds the source that an id names. One that is new has no version, and so is awaited. */
export async function ensureSource(
  { tx, projectId }: Write,
  label: string,
): Promise<{ id: string; label: string }> {
  const key = sourceKey(label);
  await requireNotPurged(tx, { projectId, key });
  const known = await selectRow(tx, "Source", { projectId, key }, ["id", "label"]);
  if (known) return known;
  return tx.source.create({
    data: { projectId, key, label: label.trim(), title: "" },
    select: { id: true, label: true },
  });
}
