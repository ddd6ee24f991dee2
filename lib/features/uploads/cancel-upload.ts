import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { cancelJob } from "@/lib/platform/jobs/queue";
import { findUpload, requireAmender } from "./find-upload";

/** The files that were taken in stay, and the rest stay pending, so that it can be resumed. */
export const cancelUpload = projectUseCase({
  permission: "upload",
  input: z.object({ uploadId: id }),
  run: (context, { uploadId }) =>
    context.write(async ({ tx, actor, projectId, record }) => {
      const upload = await findUpload(tx, projectId, uploadId);
      requireAmender(upload, actor);
      if (upload.jobId && (await cancelJob(tx, upload.jobId))) {
        await record({ type: "upload.cancelled", payload: { uploadId, name: upload.name } });
      }
    }),
});
