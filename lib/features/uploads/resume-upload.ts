import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { findUpload, requireAmender } from "./find-upload";
import { enqueueUploadJob, requireAtRest } from "./upload-job";

/** For an upload whose job gave up. The files that it had taken in are left as they are. */
export const resumeUpload = projectUseCase({
  permission: "upload",
  input: z.object({ uploadId: id }),
  run: (context, { uploadId }) =>
    context.write(async (write) => {
      const upload = await findUpload(write.tx, context.projectId, uploadId);
      requireAmender(upload, write.actor);
      await requireAtRest(write.tx, upload);
      await enqueueUploadJob(write, { uploadId });
    }),
});
