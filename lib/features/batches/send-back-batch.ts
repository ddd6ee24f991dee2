import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { reason, requestId } from "@/lib/features/tasks/decide";
import { notify } from "@/lib/features/tasks/inbox/notify";
import { isRetryOf } from "@/lib/features/tasks/retry";
import { filesFingerprint, findBatch, requireOpen } from "./batch";
import { writeReturnMessage } from "./return-message";

export const sendBackBatch = projectUseCase({
  permission: "approve",
  input: z.object({ batchId: id, note: reason, requestId }),
  run: (context, { batchId, note, requestId }) =>
    context.write(async (write) => {
      const { tx, projectId, actor, record } = write;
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
      const sequence = await record({ type: "batch.sent-back", payload, scopeId: batchId });
      const uploads = await tx.distillateVersion.findMany({
        where: { origin: "upload", distillate: { source: { batchEntry: { batchId } } } },
        select: { actorId: true },
      });
      const uploaders = new Set(uploads.map(({ actorId }) => actorId));
      await notify(write, { kind: "sentBack", sequence }, ({ id }) => uploaders.has(id));
    }),
});
