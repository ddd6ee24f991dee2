import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { Transaction } from "@/lib/platform/database/client";
import { publishFiles } from "@/lib/platform/files";
import { Refusal } from "@/lib/platform/refusal";
import { findUpload, requireUploader } from "./find-upload";
import { faultOfUpload } from "./manifest";
import { enqueueUploadJob } from "./upload-job";

const NEVER_CAME = "It did not reach the server. Upload it again.";

/** The sizes given at the start were only the browser's word. */
async function publishWithinLimits(tx: Transaction, fileIds: string[]): Promise<void> {
  const stored = await tx.storedFile.findMany({
    where: { id: { in: fileIds } },
    select: { size: true },
  });
  if (stored.length < new Set(fileIds).size) {
    throw new Refusal("conflict", "This upload waited too long to be finished. Start it again.");
  }
  const fault = faultOfUpload(stored);
  if (fault) throw new Refusal("too-large", fault);
  await publishFiles(tx, fileIds);
}

/** Keeps the files that have arrived and sets the job going. Finishing twice does nothing more. */
export const finishUpload = projectUseCase({
  permission: "upload",
  input: z.object({ uploadId: id }),
  run: (context, { uploadId }) =>
    context.write(async (write) => {
      const { tx } = write;
      const upload = await findUpload(tx, context.projectId, uploadId);
      requireUploader(upload, write.actor);
      if (upload.jobId) return;

      const files = await tx.uploadFile.findMany({ where: { uploadId }, select: { fileId: true } });
      await publishWithinLimits(
        tx,
        files.flatMap(({ fileId }) => fileId ?? []),
      );
      await tx.uploadFile.updateMany({
        where: { uploadId, fileId: null, outcome: "pending" },
        data: { outcome: "refused", message: NEVER_CAME },
      });
      await enqueueUploadJob(write, { uploadId });
      await write.record({
        type: "upload.received",
        scopeId: upload.batchId,
        payload: { uploadId, name: upload.name, files: files.length },
      });
    }),
});
