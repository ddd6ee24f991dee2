import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { found } from "@/lib/platform/refusal";
import { findBatch, requireOpen } from "./batch";
import { moveSource } from "./move-source";
import { drawIfDue } from "./sync-batch";

export const includeSources = projectUseCase({
  permission: "admit",
  input: z.object({ batchId: id, sourceIds: z.array(id).min(1).max(2000) }),
  run: (context, { batchId, sourceIds }) =>
    context.write(async (write) => {
      const { tx, projectId } = write;
      requireOpen(await findBatch(tx, projectId, batchId));
      for (const sourceId of sourceIds) {
        found(await tx.source.findFirst({ where: { id: sourceId, projectId } }), "source");
        await moveSource(write, sourceId, batchId);
      }
      await drawIfDue(write, batchId);
    }),
});

export const leaveOutSource = projectUseCase({
  permission: "admit",
  input: z.object({ batchId: id, sourceId: id }),
  run: (context, { batchId, sourceId }) =>
    context.write(async (write) => {
      const batch = await findBatch(write.tx, write.projectId, batchId);
      requireOpen(batch);
      const entry = batch.entries.find(({ source }) => source.id === sourceId);
      await moveSource(write, found(entry, "source").source.id, null);
    }),
});
