import type { MemberWrite } from "@/lib/features/projects/write";
import { requireNotPurged } from "@/lib/features/sources/purged";
import { findBatch } from "./batch";
import { drawIfDue, syncDistillateTasks } from "./sync-batch";

/**
 * Puts a source, with its distillate, in a batch or in none. Its tasks in the batch that it leaves
 * retire and stay on that batch's record. The caller draws for the batch that it joins.
 */
export async function moveSource(
  write: MemberWrite,
  sourceId: string,
  batchId: string | null,
): Promise<void> {
  const { tx, projectId } = write;
  const { label, batchEntry, distillate } = await tx.source.findUniqueOrThrow({
    where: { id: sourceId },
    include: { batchEntry: { include: { batch: true } }, distillate: { select: { id: true } } },
  });
  if ((batchEntry?.batchId ?? null) === batchId) return;

  if (batchEntry) {
    await tx.batchEntry.delete({ where: { sourceId } });
    await write.record({
      type: "batch.source-left-out",
      payload: { batch: batchEntry.batch.name, source: label },
      scopeId: batchEntry.batchId,
      subjectId: sourceId,
    });
    if (distillate) await syncDistillateTasks(write, batchEntry.batchId, distillate.id);
    await drawIfDue(write, batchEntry.batchId);
  }
  if (batchId) {
    await requireNotPurged(tx, { id: sourceId });
    const { name } = await findBatch(tx, projectId, batchId);
    await tx.batchEntry.create({ data: { sourceId, batchId } });
    await write.record({
      type: "batch.source-included",
      payload: { batch: name, source: label },
      scopeId: batchId,
      subjectId: sourceId,
    });
    if (distillate) await syncDistillateTasks(write, batchId, distillate.id);
  }
}
