import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { FILE_TOO_LARGE } from "@/lib/formats/intake/limits";
import { updateRows } from "@/lib/platform/database/rows";
import { stageFile, type StagedFile } from "@/lib/platform/files";
import { Refusal } from "@/lib/platform/refusal";
import { findUploadFile, requireUploader, type FileOfUpload } from "./find-upload";
import { isTooLarge } from "./manifest";
import { discardStage, storeOnce } from "./store-once";

type Content = Uint8Array | AsyncIterable<Uint8Array>;

const WRONG_SIZE = "The file changed or was cut short on its way. Try again.";

function requireAwaited(file: FileOfUpload): void {
  if (file.outcome === "refused") throw new Refusal("conflict", file.message);
  if (file.upload.jobId) throw new Refusal("conflict", "This upload is finished. Start another.");
}

async function stageAtMost(projectId: string, content: Content, size: number): Promise<StagedFile> {
  try {
    return await stageFile(projectId, content, { maxBytes: size });
  } catch (error) {
    const isLonger = error instanceof Error && error.name === "FileTooLargeError";
    throw isLonger ? new Refusal("too-large", WRONG_SIZE) : error;
  }
}

/** Takes a stream, so it has a route of its own. Sending a file again replaces its first try. */
export const receiveUploadFile = projectUseCase({
  permission: "upload",
  input: z.object({
    uploadFileId: id,
    /** Compared with what arrives, since a proxy can cut a body short and report no error. */
    size: z.coerce.number().int().min(0),
    content: z.custom<Content>(),
  }),
  async run(context, { uploadFileId, size, content }): Promise<void> {
    const { db, projectId, actor } = context;
    const expected = await findUploadFile(db, projectId, uploadFileId);
    requireUploader(expected.upload, actor);
    requireAwaited(expected);
    if (isTooLarge({ size })) throw new Refusal("too-large", FILE_TOO_LARGE);

    const staged = await stageAtMost(projectId, content, size);
    if (staged.size !== size) {
      await discardStage(db, staged.id);
      throw new Refusal("invalid", WRONG_SIZE);
    }
    await context.write(async (write) => {
      const file = await findUploadFile(write.tx, projectId, uploadFileId);
      requireAwaited(file);
      if (file.fileId) await discardStage(write.tx, file.fileId);
      const fileId = await storeOnce(write, staged);
      await updateRows(write.tx, "UploadFile", { id: uploadFileId }, { fileId });
    });
  },
});
