import { z } from "zod";
import { CONFIDENCES, percentNeeded } from "@/lib/checks/sampling/worth";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { findBatch, requireOpen } from "./batch";
import { sampleOf } from "./sample";
import { drawIfDue } from "./sync-batch";

const TOLERATED_RANGE = "The share of bad quotes takes a whole number from 0 to 50.";

/** Raises one batch's share to what a confidence needs. The next quotes in rank are drawn. */
export const widenRecheck = projectUseCase({
  permission: "setRules",
  input: z.object({
    batchId: id,
    confidence: z.literal(CONFIDENCES, `Choose a confidence of ${CONFIDENCES.join(", ")} percent.`),
    toleratedPercent: z.int(TOLERATED_RANGE).min(0, TOLERATED_RANGE).max(50, TOLERATED_RANGE),
  }),
  run: (context, { batchId, ...need }) =>
    context.write(async (write) => {
      const { tx, projectId, actor } = write;
      const batch = await findBatch(tx, projectId, batchId);
      requireOpen(batch);
      const { rounds, percent: from } = await sampleOf(tx, batch, actor);
      const to = percentNeeded(rounds, need, from);
      const { confidence } = need;
      if (to === from && confidence === batch.confidence) return;

      await tx.batch.update({
        where: { id: batchId },
        data: { confidence, leastRecheckPercent: to },
      });
      await write.record({
        type: "batch.recheck-widened",
        payload: { ...need, from, to },
        scopeId: batchId,
      });
      await drawIfDue(write, batchId);
    }),
});
