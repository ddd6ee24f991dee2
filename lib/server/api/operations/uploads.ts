import { z } from "zod";
import { getUploadReport } from "@/lib/features/uploads/get-upload-report";
import { sendFiles } from "@/lib/features/uploads/send-files";
import { sizeInWords, UPLOAD_LIMITS } from "@/lib/formats/intake/limits";
import { Refusal } from "@/lib/platform/refusal";
import { MAX_JSON_BYTES } from "@/lib/server/request-body";
import { cursor, listOf, pageAt } from "../cursor";
import { operation } from "../operation";
import { recordId } from "../shapes/common";
import { named } from "../shapes/named";
import {
  filePath,
  presentFile,
  readUpload,
  upload,
  uploadedFile,
  uploadSettings,
} from "../shapes/uploads";

const inlineFile = z.strictObject({
  path: filePath,
  content: z.string(),
  encoding: z
    .enum(["text", "base64"])
    .default("text")
    .describe("`base64` for a PDF, a Word file or a zip."),
});

function bytesOf({ path, content, encoding }: z.output<typeof inlineFile>): Uint8Array {
  if (encoding === "text") return Buffer.from(content);
  // Node skips whatever is not base64, which would store a damaged file without a word.
  const unwrapped = content.replace(/\s/g, "");
  const bytes = Buffer.from(unwrapped, "base64");
  if (bytes.toString("base64") === unwrapped) return bytes;
  throw new Refusal("invalid", `The content of ${path} is not base64.`);
}

const create = operation({
  name: "upload_files",
  method: "POST",
  path: "/uploads",
  permission: "upload",
  effect: "keyed",
  status: 202,
  summary: "Upload files",
  description: `Sources, distillates, chapters, lists of claims or zips of them, up to ${sizeInWords(MAX_JSON_BYTES)} in all. They are read and checked after the answer, so ask \`get_upload\` until its state is no longer \`running\`. A new source waits for a coordinator to admit it.`,
  input: z.strictObject({
    files: z.array(inlineFile).min(1).max(UPLOAD_LIMITS.files),
    ...uploadSettings,
  }),
  output: upload,
  async run(call, { files, name, batch_id: batchId }) {
    const { bearer } = call;
    const contents = new Map(files.map((file) => [file.path, bytesOf(file)]));
    if (contents.size < files.length) {
      throw new Refusal("invalid", "Two of these files have the same path. Rename one.");
    }
    const uploadId = await sendFiles(bearer, bearer.member.projectId, contents, { name, batchId });
    return readUpload(call, uploadId);
  },
});

const read = operation({
  name: "get_upload",
  method: "GET",
  path: "/uploads/{upload_id}",
  permission: "read",
  effect: "none",
  summary: "Read an upload",
  description:
    "Whether an upload has been read yet, and the batches and chapters that it made or changed.",
  input: z.strictObject({ upload_id: recordId }),
  output: upload,
  run: (call, { upload_id }) => readUpload(call, upload_id),
});

const listFiles = operation({
  name: "list_upload_files",
  method: "GET",
  path: "/uploads/{upload_id}/files",
  permission: "read",
  effect: "none",
  summary: "List an upload’s files",
  description: "What became of each file and why, in the order of their paths.",
  input: z.strictObject({ upload_id: recordId, cursor }),
  output: named("UploadedFileList", listOf(uploadedFile)),
  run: ({ use }, { upload_id: uploadId, ...input }) =>
    pageAt(input.cursor, {
      list: "files",
      place: z.string(),
      read: async (afterPath) => (await use(getUploadReport, { uploadId, afterPath })).files,
      placeOf: ({ path }) => path,
      present: presentFile,
    }),
});

export const UPLOADS = [create, read, listFiles];
