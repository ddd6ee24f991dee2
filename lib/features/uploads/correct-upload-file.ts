import { z } from "zod";
import { projectRules } from "@/lib/features/projects/project-rules";
import { id, projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { FILE_KINDS, type FileKind } from "@/lib/formats/intake/kinds";
import { readFile } from "@/lib/platform/files";
import type { UploadFile } from "@/lib/platform/generated/client";
import { Refusal } from "@/lib/platform/refusal";
import { FOR_REVIEWER, runInWorker } from "@/lib/platform/workers/run-in-worker";
import { findUploadFile, requireAmender } from "./find-upload";
import { areClaimsWorkedOn, takeBackChapterPart } from "./take-back/chapter";
import { prepareTakeBack } from "./take-back/prepare";
import type { TakeBack } from "./take-back/taking-back";
import { chapterOfEachList } from "./take-in-file";
import { dropBatchIfEmpty } from "./upload-batch";
import { enqueueUploadJob, requireAtRest, requireUploaderPresent } from "./upload-job";

const PENDING = { outcome: "pending", message: "", targetId: null } as const;

/** Asked first, so that a file is never taken back from one use only to be refused for the next. */
async function requireReadableAs(
  { db, projectId }: ProjectContext,
  { path, fileId, kind }: UploadFile,
  takenAs: FileKind,
): Promise<void> {
  if (!fileId) throw new Refusal("conflict", "This file was not kept. Upload it again.");
  if (kind === "zip") throw new Refusal("invalid", "A zip is only unpacked. Change its files.");
  if (takenAs === "attachment") return;
  const { bankHeading } = await projectRules(db, projectId);
  const bytes = await readFile(fileId);
  const identified = await runInWorker(FOR_REVIEWER, "identifyFile", path, bytes, {
    bankHeading,
    takenAs,
  });
  if (identified.kind === "refused") throw new Refusal("invalid", identified.reason);
}

async function takeBackAndRecord(
  write: MemberWrite,
  { uploadId, path }: UploadFile,
  takeBack: TakeBack | null,
): Promise<string | null> {
  const effect = await takeBack?.(write);
  if (!effect) return null;
  await write.record({ type: "upload.file-taken-back", payload: { uploadId, path, effect } });
  return effect;
}

/** Claims that made a chapter of their own, for want of this one, join it if nobody has begun on them. */
async function reuniteClaims(write: MemberWrite, chapter: UploadFile): Promise<void> {
  const { tx } = write;
  const { uploadId } = chapter;
  for (const [path, paired] of await chapterOfEachList(tx, uploadId)) {
    if (paired?.id !== chapter.id) continue;
    const list = await tx.uploadFile.findFirst({ where: { uploadId, path, outcome: "added" } });
    if (!list?.targetId || !list.fileId) continue;
    const versions = await tx.chapterVersion.count({ where: { chapterId: list.targetId } });
    if (versions > 1 || (await areClaimsWorkedOn(tx, list.targetId))) continue;
    await takeBackAndRecord(write, list, takeBackChapterPart(list.targetId, "claims", list.fileId));
    await tx.uploadFile.update({ where: { id: list.id }, data: PENDING });
  }
}

/** Takes back what the file became, and has it taken in again as what a person says it is. */
export const correctUploadFile = projectUseCase({
  permission: "upload",
  input: z.object({ uploadFileId: id, takenAs: z.enum(FILE_KINDS) }),
  async run(context, { uploadFileId, takenAs }): Promise<{ effect: string | null }> {
    const { db, projectId, actor } = context;
    const file = await findUploadFile(db, projectId, uploadFileId);
    requireAmender(file.upload, actor);
    // A refused file may be tried again as the same kind, such as once its rival is set aside.
    if (file.kind === takenAs && file.outcome !== "refused") return { effect: null };
    await requireReadableAs(context, file, takenAs);
    const takeBack = await prepareTakeBack(context, file);

    return context.write(async (write) => {
      const { tx } = write;
      const { upload, ...latest } = await findUploadFile(tx, projectId, uploadFileId);
      await requireAtRest(tx, upload);
      await requireUploaderPresent(tx, upload);
      if (upload.jobId !== file.upload.jobId || latest.outcome !== file.outcome) {
        throw new Refusal("conflict", "This upload has just been changed. Reload the page.");
      }

      await write.record({
        type: "upload.file-corrected",
        payload: { uploadId: upload.id, path: file.path, from: file.kind, to: takenAs },
      });
      const effect = await takeBackAndRecord(write, file, takeBack);
      await tx.uploadFile.update({
        where: { id: uploadFileId },
        data: { ...PENDING, kind: takenAs, takenAs },
      });
      if (file.kind === "distillate") await dropBatchIfEmpty(write, upload);
      if (takenAs === "chapter") await reuniteClaims(write, file);
      await enqueueUploadJob(write, { uploadId: upload.id });
      return { effect };
    });
  },
});
