import type { Caller } from "@/lib/features/people/caller";
import { finishUpload } from "./finish-upload";
import { receiveUploadFile } from "./receive-upload-file";
import { startUpload } from "./start-upload";

export type UploadOptions = Omit<Parameters<typeof startUpload>[1], "projectId" | "files">;

/** Does what the upload page does, for files that the server holds already. Returns the upload's id. */
export async function sendFiles(
  caller: Caller,
  projectId: string,
  contents: Map<string, Uint8Array>,
  options: UploadOptions = {},
): Promise<string> {
  const files = [...contents].map(([path, { length }]) => ({ path, size: length }));
  const { uploadId, wanted } = await startUpload(caller, { ...options, projectId, files });
  for (const { uploadFileId, path } of wanted) {
    const content = contents.get(path);
    if (!content) continue;
    await receiveUploadFile(caller, { projectId, uploadFileId, size: content.length, content });
  }
  await finishUpload(caller, { projectId, uploadId });
  return uploadId;
}
