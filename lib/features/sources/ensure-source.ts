import type { Write } from "@/lib/features/projects/write";
import { sourceKey } from "@/lib/formats/source-id";
import { requireNotPurged } from "./purged";

/** Finds the source that an id names. One that is new has no version, and so is awaited. */
export async function ensureSource(
  { tx, projectId }: Write,
  label: string,
): Promise<{ id: string; label: string }> {
  const key = sourceKey(label);
  await requireNotPurged(tx, { projectId, key });
  return tx.source.upsert({
    where: { projectId_key: { projectId, key } },
    create: { projectId, key, label: label.trim(), title: "" },
    update: {},
    select: { id: true, label: true },
  });
}
