import type { ScreenedFile } from "@/lib/checks/screening/read-and-screen";
import { FILE_KINDS, type FileKind } from "@/lib/formats/intake/kinds";
import { readFile } from "@/lib/platform/files";
import { runInWorker } from "@/lib/platform/workers/run-in-worker";
import { nameOf, type Intake, type PendingFile } from "./intake";

function asKind(stored: string | null | undefined): FileKind | undefined {
  return FILE_KINDS.find((kind) => kind === stored);
}

/** What a person last said this very file is. Uploading a folder again must not undo that. */
async function earlierCorrection(
  { context }: Intake,
  file: PendingFile,
): Promise<FileKind | undefined> {
  const { db, projectId } = context;
  const corrected = await db.uploadFile.findMany({
    where: {
      upload: { projectId },
      uploadId: { not: file.uploadId },
      fileId: file.fileId,
      takenAs: { not: null },
    },
    orderBy: { upload: { createdAt: "desc" } },
  });
  return asKind(corrected.find((earlier) => nameOf(earlier) === nameOf(file))?.takenAs);
}

export async function identifyUploadFile(intake: Intake, file: PendingFile): Promise<ScreenedFile> {
  const takenAs = asKind(file.takenAs) ?? (await earlierCorrection(intake, file));
  const { bankHeading, running } = intake;
  const bytes = await readFile(file.fileId);
  return runInWorker(running, "identifyAndScreen", file.path, bytes, { bankHeading, takenAs });
}
