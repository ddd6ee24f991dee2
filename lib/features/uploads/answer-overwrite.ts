import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { Refusal } from "@/lib/platform/refusal";
import { findUploadFile, requireAmender } from "./find-upload";
import { enqueueUploadJob, requireAtRest, requireUploaderPresent } from "./upload-job";

const DECLINED = "It was not used, so the repairs made here stay.";

/** Answers whether an uploaded distillate may undo repairs that were made here. */
export const answerOverwrite = projectUseCase({
  permission: "repair",
  input: z.object({ uploadFileId: id, agrees: z.boolean() }),
  run: (context, { uploadFileId, agrees }) =>
    context.write(async (write) => {
      const { tx } = write;
      const { upload, ...file } = await findUploadFile(tx, context.projectId, uploadFileId);
      requireAmender(upload, write.actor);
      if (file.outcome !== "needsConsent") {
        throw new Refusal("conflict", "This has been answered already. Reload the page.");
      }
      const where = { id: uploadFileId };
      const about = { subjectId: file.targetId, payload: { uploadId: upload.id, path: file.path } };

      if (!agrees) {
        await tx.uploadFile.update({ where, data: { outcome: "attachment", message: DECLINED } });
        await write.record({ type: "upload.overwrite-declined", ...about });
        return;
      }
      await requireAtRest(tx, upload);
      await requireUploaderPresent(tx, upload);
      await tx.uploadFile.update({ where, data: { outcome: "pending", message: "" } });
      await write.record({ type: "upload.overwrite-agreed", ...about });
      await enqueueUploadJob(write, { uploadId: upload.id, agreedFileId: uploadFileId });
    }),
});
