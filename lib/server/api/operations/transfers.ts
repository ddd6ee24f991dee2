// An upload in three steps, whose files are streamed and so may be of any size that the app takes.
import { z } from "zod";
import { finishUpload } from "@/lib/features/uploads/finish-upload";
import { receiveUploadFile } from "@/lib/features/uploads/receive-upload-file";
import { startUpload } from "@/lib/features/uploads/start-upload";
import { sizeInWords, UPLOAD_LIMITS } from "@/lib/formats/intake/limits";
import { operation } from "../operation";
import { recordId } from "../shapes/common";
import { named } from "../shapes/named";
import { filePath, readUpload, transfer, upload, uploadSettings } from "../shapes/uploads";

const size = z.int().min(0).describe("In bytes.");

const start = operation({
  name: "start_transfer",
  method: "POST",
  path: "/transfers",
  permission: "upload",
  effect: "keyed",
  status: 201,
  isRestOnly: true,
  summary: "Start a transfer",
  description: `For files too large for \`upload_files\`: up to ${sizeInWords(UPLOAD_LIMITS.fileBytes)} each and ${sizeInWords(UPLOAD_LIMITS.totalBytes)} in all. List them here, send each with \`send_file\`, and then call \`finish_transfer\`.`,
  input: z.strictObject({
    files: z
      .array(z.strictObject({ path: filePath, size }))
      .min(1)
      .max(UPLOAD_LIMITS.files),
    ...uploadSettings,
  }),
  output: transfer,
  async run({ use }, { files, name, batch_id: batchId }) {
    const { uploadId, wanted } = await use(startUpload, { files, name, batchId });
    return { id: uploadId, files: wanted.map(({ uploadFileId: id, path }) => ({ id, path })) };
  },
});

const send = operation({
  name: "send_file",
  method: "PUT",
  path: "/transfer-files/{file_id}",
  permission: "upload",
  effect: "repeatable",
  takesBytes: true,
  isRestOnly: true,
  summary: "Send a transfer’s file",
  description:
    "The body is the file’s bytes. It is refused unless `size` bytes arrive. Sending it again replaces the first try.",
  input: z.strictObject({ file_id: recordId, size }),
  output: named("SentFile", z.object({ id: z.string(), size })),
  async run({ use, content }, { file_id: id, size }) {
    await use(receiveUploadFile, { uploadFileId: id, size, content });
    return { id, size };
  },
});

const finish = operation({
  name: "finish_transfer",
  method: "POST",
  path: "/transfers/{transfer_id}/finish",
  permission: "upload",
  effect: "repeatable",
  status: 202,
  isRestOnly: true,
  summary: "Finish a transfer",
  description:
    "Makes an upload of the files that have arrived. Any that has not is reported as refused. Finishing twice does nothing more.",
  input: z.strictObject({ transfer_id: recordId }),
  output: upload,
  async run(call, { transfer_id: uploadId }) {
    await call.use(finishUpload, { uploadId });
    return readUpload(call, uploadId);
  },
});

export const TRANSFERS = [start, send, finish];
