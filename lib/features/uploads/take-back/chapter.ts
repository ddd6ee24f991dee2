import { checkClaims } from "@/lib/features/chapters/checking/check-claims";
import { requestChapterCheck } from "@/lib/features/chapters/checking/job";
import { NO_PLACE } from "@/lib/features/chapters/checking/read-text";
import type { Transaction } from "@/lib/platform/database/client";
import type { ChapterPart } from "@/lib/platform/generated/enums";
import { Refusal } from "@/lib/platform/refusal";
import { hasComments, requireOwn, type TakeBack } from "./taking-back";

export async function areClaimsWorkedOn(db: Transaction, chapterId: string): Promise<boolean> {
  const claims = await db.claim.findMany({ where: { chapterId }, select: { id: true } });
  const decisions = await db.decision.count({ where: { task: { chapterId } } });
  const byHand = await db.claim.count({
    where: {
      chapterId,
      OR: [{ origin: "added" }, { isDroppedByPerson: true }, { objective: { not: null } }],
    },
  });
  return decisions + byHand > 0 || hasComments(db, claims);
}

async function forgetText(tx: Transaction, chapterId: string): Promise<void> {
  await tx.chapter.update({
    where: { id: chapterId },
    data: { readingId: null, objectives: "[]" },
  });
  await tx.claim.updateMany({ where: { chapterId }, data: { ...NO_PLACE, placedIn: null } });
}

/** Removes a chapter's only text or only list of claims, and the chapter too if nothing is left. */
export function takeBackChapterPart(
  chapterId: string,
  part: ChapterPart,
  fileId: string,
): TakeBack {
  return async (write) => {
    const { tx, projectId, actor } = write;
    const chapter = await tx.chapter.findFirst({
      where: { id: chapterId, projectId },
      include: { versions: true },
    });
    const versions = chapter?.versions.filter((version) => version.part === part) ?? [];
    const own = versions.find((version) => version.fileId === fileId);
    if (!chapter || !own) return null;

    const what = `The ${part === "text" ? "text" : "list of claims"} of “${chapter.title}”`;
    requireOwn(own, actor);
    if (versions.length > 1 || (await areClaimsWorkedOn(tx, chapterId))) {
      throw new Refusal(
        "conflict",
        `${what} has a history of versions or decisions, so this file stays on the record. Upload the right file as its new version.`,
      );
    }

    if (chapter.versions.length === 1) {
      await tx.chapter.delete({ where: { id: chapterId } });
      return `The chapter “${chapter.title}” was removed.`;
    }
    await tx.chapterVersion.delete({ where: { id: own.id } });
    if (part === "claims") await tx.claim.deleteMany({ where: { chapterId, origin: "list" } });
    else await forgetText(tx, chapterId);
    await tx.chapter.update({ where: { id: chapterId }, data: { readFrom: null } });
    await checkClaims(write, chapterId);
    await requestChapterCheck(write, chapterId);
    return `${what} was removed.`;
  };
}
