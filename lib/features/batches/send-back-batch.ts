import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { reason, requestId } from "@/lib/features/tasks/decide";
import { isRetryOf } from "@/lib/features/tasks/retry";
import { filesFingerprint, findBatch, requireOpen } from "./batch";
import { writeReturnMessage } from "./return-message";

export const sendBackBatch = projectUseCase({
  permission: "approve",
  input: z.object({ batchId: id, note: reason, requestId }),
  run: ({ write, projectId }, { batchId, note, requestId }) =>
    write(async ({ tx, actor, record }) => {
      const batch = await findBatch(tx, projectId, batchId);
      const stored = await tx.batchReturn.findUnique({ where: { requestId } });
      if (isRetryOf(stored, { batchId, actorId: actor.id, note })) return;
      requireOpen(batch);

      await tx.batchReturn.create({
        data: {
          batchId,
          note,
          requestId,
          actorId: actor.id,
          message: await writeReturnMessage(tx, batch, note),
          fingerprint: filesFingerprint(batch),
        },
      });
      const payload = { batch: batch.name, note };
      await record({ type: "batch.sent-back", payload, scopeId: batchId });
    }),
});
