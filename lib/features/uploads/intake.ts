import type { ReportArrival } from "@/lib/features/projects/arrival";
import type { ProjectContext } from "@/lib/features/projects/use-case";
import { writeAsServer } from "@/lib/features/projects/write";
import type { FileKind } from "@/lib/formats/intake/kinds";
import { fileNameOf } from "@/lib/formats/source-id";
import type { Transaction } from "@/lib/platform/database/client";
import { updateRows } from "@/lib/platform/database/rows";
import type { Upload, UploadFile } from "@/lib/platform/generated/client";
import { isOutage } from "@/lib/platform/outage";
import { isRefusal } from "@/lib/platform/refusal";
import { log } from "@/lib/platform/log";
import type { Running } from "@/lib/platform/workers/run-in-worker";
import { isInputError } from "@/lib/text/input-error";

/** What every step of one run of the job needs. */
export interface Intake {
  context: ProjectContext;
  upload: Upload;
  bankHeading: string;
  moveToBatchId: string | null;
  agreedFileId: string | undefined;
  /** How its files are read and checked: in the jobs’ worker, until someone cancels. */
  running: Running;
}

/** Zips and lists of tiers are only ever recognised: a file cannot be corrected to either. */
export type TakenFor = FileKind | "zip" | "tiers";

export type PendingFile = UploadFile & { fileId: string };

export async function pendingFiles(db: Transaction, uploadId: string): Promise<PendingFile[]> {
  const files = await db.uploadFile.findMany({
    where: { uploadId, outcome: "pending" },
    orderBy: { path: "asc" },
  });
  return files.filter((file): file is PendingFile => file.fileId !== null);
}

export function nameOf(file: UploadFile): string {
  return fileNameOf(file.path);
}

export function reporterFor(file: UploadFile, kind: FileKind): ReportArrival {
  return async ({ tx }, arrival) => {
    await updateRows(tx, "UploadFile", { id: file.id }, { kind, ...arrival });
  };
}

interface Ending {
  kind: TakenFor | null;
  outcome: "attachment" | "refused";
  message: string;
}

/** For a file that becomes nothing else. One whose outcome is already stored keeps it. */
export async function settle({ upload }: Intake, file: UploadFile, ending: Ending): Promise<void> {
  await writeAsServer(upload.projectId, ({ tx }) =>
    tx.uploadFile.updateMany({ where: { id: file.id, outcome: "pending" }, data: ending }),
  );
}

function reasonFor(error: unknown, file: UploadFile): string {
  if (isRefusal(error) || isInputError(error)) return error.message;
  log.error({ err: error, uploadFileId: file.id }, "An uploaded file could not be taken in");
  return isOutage(error)
    ? error.message
    : "The server could not take this file in. Upload it again.";
}

/** Whatever goes wrong with one file refuses that file and no other. */
export async function refusingOnFailure(
  intake: Intake,
  file: UploadFile,
  kind: TakenFor | null,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    // Cancelling is no fault of the file's, so it stays pending.
    intake.running.cancel?.throwIfAborted();
    // Nor is a disk or a lock. But it may be the file that ends a worker, and the others must go on.
    if (isOutage(error) && error.kind !== "worker") throw error;
    await settle(intake, file, { kind, outcome: "refused", message: reasonFor(error, file) });
  }
}
