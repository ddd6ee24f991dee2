import type { ScreenedFile } from "@/lib/checks/screening/read-and-screen";
import { receiveDistillate } from "@/lib/features/batches/receive-distillate";
import { receiveChapterText } from "@/lib/features/chapters/intake/receive-chapter";
import { receiveClaims } from "@/lib/features/chapters/intake/receive-claims";
import { barFromPurge } from "@/lib/features/sources/purged";
import { receiveSource } from "@/lib/features/sources/receive-source";
import { pairClaimsWithChapters } from "@/lib/formats/intake/group-claims";
import { sourceKey } from "@/lib/formats/source-id";
import type { Transaction } from "@/lib/platform/database/client";
import type { UploadFile } from "@/lib/platform/generated/client";
import { InputError } from "@/lib/text/input-error";
import { discardFile } from "./discard-files";
import { nameOf, reporterFor, settle, type Intake, type PendingFile } from "./intake";
import { takeInTiers } from "./take-in-tiers";
import { batchOfUpload } from "./upload-batch";

type Identified<Kind> = Extract<ScreenedFile, { kind: Kind }>;

/** The file of this upload that already stands for one of these records. */
function rivalOf(db: Transaction, file: UploadFile, ids: string[]): Promise<UploadFile | null> {
  return db.uploadFile.findFirst({
    where: { uploadId: file.uploadId, id: { not: file.id }, targetId: { in: ids } },
    orderBy: { path: "asc" },
  });
}

/** Nothing says which of two such files is the newer, and one must not silently replace the other. */
function rivalry(rival: UploadFile, role: string): string {
  return `${rival.path} is also ${role}, and was taken instead. If this file is the newer, upload it on its own. If it belongs to another source, give it that source’s id.`;
}

async function takeInSource(
  { context, upload }: Intake,
  file: PendingFile,
  { sourceId: label, document, flags }: Identified<"source">,
): Promise<void> {
  const { db, projectId } = context;
  const versions = await db.sourceVersion.findMany({
    where: { source: { projectId, key: sourceKey(label) } },
    select: { id: true },
  });
  const versionIds = versions.map(({ id }) => id);
  const rival = await rivalOf(db, file, versionIds);
  await receiveSource(context, {
    label,
    document,
    flags,
    fileId: file.fileId,
    fileName: nameOf(file),
    admits: upload.admits,
    refuseNew: rival ? rivalry(rival, `the source ${label}`) : undefined,
    report: reporterFor(file, "source"),
  });
}

async function isSameFile(db: Transaction, one: UploadFile, other: UploadFile): Promise<boolean> {
  const stored = await db.storedFile.findMany({
    where: { id: { in: [one, other].flatMap(({ fileId }) => fileId ?? []) } },
    select: { sha256: true },
  });
  return new Set(stored.map(({ sha256 }) => sha256)).size === 1;
}

async function takeInDistillate(
  { context, upload, moveToBatchId, agreedFileId, running }: Intake,
  file: PendingFile,
  { sourceId: sourceLabel, text }: Identified<"distillate">,
): Promise<void> {
  const { db, projectId } = context;
  const known = await db.distillate.findFirst({
    where: { source: { projectId, key: sourceKey(sourceLabel) } },
    select: { id: true },
  });
  const mayUndoRepairs = file.id === agreedFileId;
  const rival = known && !mayUndoRepairs ? await rivalOf(db, file, [known.id]) : null;
  if (rival && !(await isSameFile(db, file, rival))) {
    throw new InputError(rivalry(rival, `a distillate of ${sourceLabel}`));
  }
  await receiveDistillate(context, {
    sourceLabel,
    text,
    fileName: nameOf(file),
    mayUndoRepairs,
    moveToBatchId,
    newBatch: (write) => batchOfUpload(write, upload.id),
    report: reporterFor(file, "distillate"),
    running,
  });
}

/** Read from the report, so that it holds for a resumed job and after a correction too. */
export async function chapterOfEachList(
  db: Transaction,
  uploadId: string,
): Promise<Map<string, UploadFile | undefined>> {
  const files = await db.uploadFile.findMany({
    where: { uploadId, kind: { in: ["claims", "chapter"] }, outcome: { not: "refused" } },
    orderBy: { path: "asc" },
  });
  const pathsOf = (kind: string): string[] =>
    files.filter((file) => file.kind === kind).map(({ path }) => path);
  const pairs = [...pairClaimsWithChapters(pathsOf("claims"), pathsOf("chapter"))];
  const byPath = new Map<string | null, UploadFile>(files.map((file) => [file.path, file]));
  return new Map(pairs.map(([list, chapter]) => [list, byPath.get(chapter)]));
}

/** People drop the same folder again and again, and its files are stored before they are read. */
async function refuseIfPurged(
  { context }: Intake,
  file: PendingFile,
  label: string,
): Promise<void> {
  const reason = await barFromPurge(context.db, {
    projectId: context.projectId,
    key: sourceKey(label),
  });
  if (!reason) return;
  await context.write((write) => discardFile(write, file.fileId, reason));
  throw new InputError(reason);
}

export async function takeInFile(
  intake: Intake,
  file: PendingFile,
  identified: ScreenedFile,
  chapterId: string | null = null,
): Promise<void> {
  const stored = { path: file.path, fileId: file.fileId };
  if ("sourceId" in identified) await refuseIfPurged(intake, file, identified.sourceId);
  // A copy that cannot be read still holds the source's words, and only its name gives it away.
  if (identified.kind === "refused") {
    await refuseIfPurged(intake, file, sourceKey(nameOf(file)).replace(/\.distillate$/, ""));
  }
  switch (identified.kind) {
    case "source":
      return takeInSource(intake, file, identified);
    case "distillate":
      return takeInDistillate(intake, file, identified);
    case "chapter": {
      const { title, text } = identified;
      const report = reporterFor(file, "chapter");
      await receiveChapterText(intake.context, { ...stored, title, text, report });
      return;
    }
    case "claims": {
      const { claims } = identified;
      const report = reporterFor(file, "claims");
      await receiveClaims(intake.context, { ...stored, claims, chapterId, report });
      return;
    }
    case "attachment": {
      if (identified.holdsTiers) return takeInTiers(intake, file);
      const message = identified.reason;
      return settle(intake, file, { kind: "attachment", outcome: "attachment", message });
    }
    case "refused": {
      const { takenFor: kind, reason: message } = identified;
      return settle(intake, file, { kind, outcome: "refused", message });
    }
  }
}
