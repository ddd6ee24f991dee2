import type { Write } from "@/lib/features/projects/write";
import { sourceKey } from "@/lib/formats/source-id";

/** Finds the source that an id names. One that is new has no version, and so is awaited. */
export function ensureSource(
  { tx, projectId }: Write,
  label: string,
): Promise<{ id: string; label: string }> {
  const key = sourceKey(label);
  return tx.source.upsert({
    where: { projectId_key: { projectId, key } },
    create: { projectId, key, label: label.trim(), title: "" },
    update: {},
    select: { id: true, label: true },
  });
}
