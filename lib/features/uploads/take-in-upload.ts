import { LRUCache } from "lru-cache";
import type { ScreenedFile } from "@/lib/checks/screening/read-and-screen";
import { readText } from "@/lib/features/chapters/checking/read-text";
import { projectRules } from "@/lib/features/projects/project-rules";
import { contextFor } from "@/lib/features/projects/use-case";
import { writeAsServer } from "@/lib/features/projects/write";
import { database } from "@/lib/platform/database/client";
import { countRows, updateRows } from "@/lib/platform/database/rows";
import type { JobHandler } from "@/lib/platform/jobs/runner";
import { FOR_JOB } from "@/lib/platform/workers/run-in-worker";
import { findUpload } from "./find-upload";
import { identifyUploadFile } from "./identify-upload-file";
import { pendingFiles, refusingOnFailure, type Intake, type PendingFile } from "./intake";
import { chapterOfEachList, takeInFile } from "./take-in-file";
import { unpackZips } from "./unpack-zips";
import { chosenBatchId } from "./upload-batch";
import { UPLOADER_GONE, uploaderOf, uploadJobPayload } from "./upload-job";

export { TAKE_IN_UPLOAD_JOB } from "./upload-job";

/** In this order, after the sources, so that each finds what it rests on. */
const LATER_KINDS = ["distillate", "chapter", "claims", "tiers"] as const;

type LaterKind = (typeof LATER_KINDS)[number];

/** By file. Any that do not fit are read again, so an upload of any size takes little memory. */
type WaitingDistillates = LRUCache<string, ScreenedFile>;

const WAITING_CHARACTERS = 2_000_000;

/** Takes the file in at once unless it must wait its turn, in which case its kind is noted. */
function sortOut(intake: Intake, file: PendingFile, waiting: WaitingDistillates): Promise<void> {
  return refusingOnFailure(intake, file, null, async () => {
    const identified = await identifyUploadFile(intake, file);
    const holdsTiers = identified.kind === "attachment" && identified.holdsTiers;
    const kind = holdsTiers ? "tiers" : LATER_KINDS.find((later) => later === identified.kind);
    if (identified.kind === "distillate") {
      waiting.set(file.id, identified, { size: identified.text.length + 1 });
    }
    if (kind) {
      await intake.context.write(({ tx }) =>
        updateRows(tx, "UploadFile", { id: file.id }, { kind }),
      );
    } else {
      const takenFor = identified.kind === "source" ? "source" : null;
      await refusingOnFailure(intake, file, takenFor, () => takeInFile(intake, file, identified));
    }
  });
}

async function takeInAll(
  intake: Intake,
  kind: LaterKind,
  waiting: WaitingDistillates,
  onProgress: () => Promise<void>,
): Promise<void> {
  const { db } = intake.context;
  const files = (await pendingFiles(db, intake.upload.id)).filter((file) => file.kind === kind);
  const chapters = kind === "claims" ? await chapterOfEachList(db, intake.upload.id) : undefined;
  for (const file of files) {
    await refusingOnFailure(intake, file, kind, async () => {
      const identified = waiting.get(file.id) ?? (await identifyUploadFile(intake, file));
      await takeInFile(intake, file, identified, chapters?.get(file.path)?.targetId);
    });
    await onProgress();
  }
}

/** A job of their own would do it too, but the report counts their claims' gaps. */
async function readChapters({ context: { db, projectId }, upload }: Intake): Promise<void> {
  const files = await db.uploadFile.findMany({ where: { uploadId: upload.id, kind: "chapter" } });
  const ids = files.flatMap(({ targetId }) => targetId ?? []);
  const unread = await db.chapter.findMany({
    where: { projectId, id: { in: ids }, readFrom: null },
  });
  for (const chapter of unread) await readText(chapter);
}

/** It touches only pending files and settles each in its own write, so it can resume anywhere. */
export const takeInUpload: JobHandler = async ({ projectId, payload, cancel, reportProgress }) => {
  const db = database();
  const { uploadId, agreedFileId } = uploadJobPayload.parse(payload);
  const upload = await findUpload(db, projectId, uploadId);
  const pending = { uploadId, outcome: "pending" } as const;

  const uploader = await uploaderOf(db, upload);
  if (!uploader) {
    const data = { outcome: "refused", message: UPLOADER_GONE } as const;
    await writeAsServer(projectId, ({ tx }) => tx.uploadFile.updateMany({ where: pending, data }));
    return;
  }
  const intake: Intake = {
    context: contextFor(uploader, "upload"),
    upload,
    bankHeading: (await projectRules(db, projectId)).bankHeading,
    moveToBatchId: await chosenBatchId(db, upload),
    agreedFileId,
    running: { ...FOR_JOB, cancel },
  };

  await unpackZips(intake);
  const total = await countRows(db, "UploadFile", { uploadId });
  const onProgress = async (): Promise<void> =>
    reportProgress(total - (await countRows(db, "UploadFile", pending)), total);

  const waiting: WaitingDistillates = new LRUCache({ maxSize: WAITING_CHARACTERS });
  await onProgress();
  for (const file of await pendingFiles(db, uploadId)) {
    await sortOut(intake, file, waiting);
    await onProgress();
  }
  for (const kind of LATER_KINDS) await takeInAll(intake, kind, waiting, onProgress);
  await readChapters(intake);
};
