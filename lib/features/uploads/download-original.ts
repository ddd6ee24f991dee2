import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { findVersion } from "@/lib/features/sources/admission";
import { fileNameOf } from "@/lib/formats/source-id";
import type { Download } from "@/lib/platform/download";
import { streamFile } from "@/lib/platform/files";
import { found } from "@/lib/platform/refusal";
import { findUploadFile } from "./find-upload";

/** Any file of a finished upload, byte for byte as it came. */
export const uploadedFile = projectUseCase({
  permission: "export",
  input: z.object({ uploadFileId: id }),
  async run({ db, projectId }, { uploadFileId }): Promise<Download> {
    const { path, fileId, upload } = await findUploadFile(db, projectId, uploadFileId);
    const storedId = found(upload.jobId ? fileId : null, "file");
    return { fileName: fileNameOf(path), content: streamFile(storedId) };
  },
});

/** The file that a version of a source was read from. */
export const sourceFile = projectUseCase({
  permission: "export",
  input: z.object({ versionId: id }),
  async run({ db, projectId }, { versionId }): Promise<Download> {
    const { fileName, fileId } = await findVersion(db, projectId, versionId);
    return { fileName, content: streamFile(fileId) };
  },
});
