import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { batchOfUpload } from "./upload-batch";

/** For an upload of sources alone, which starts no batch by itself. */
export const startBatchForUpload = projectUseCase({
  permission: "admit",
  input: z.object({ uploadId: id }),
  run: (context, { uploadId }) =>
    context.write(async (write) => ({ batchId: await batchOfUpload(write, uploadId) })),
});
