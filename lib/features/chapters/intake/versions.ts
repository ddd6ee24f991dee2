import path from "node:path";
import type { Arrival, ReportArrival } from "@/lib/features/projects/arrival";
import type { MemberWrite } from "@/lib/features/projects/write";
import type { Transaction } from "@/lib/platform/database/client";
import type { Chapter, Prisma } from "@/lib/platform/generated/client";
import type { ChapterPart } from "@/lib/platform/generated/enums";
import { foldText } from "@/lib/text/fold";

export interface IncomingFile {
  path: string;
  fileId: string;
  report: ReportArrival;
}

interface Part extends IncomingFile {
  part: ChapterPart;
  sha256: string;
  markdownFileId?: string;
}

/** A chapter is known by its title. */
export function chapterKey(title: string): string {
  return foldText(title).toLowerCase();
}

export function ensureChapter({ tx, projectId }: MemberWrite, title: string): Promise<Chapter> {
  const key = chapterKey(title);
  return tx.chapter.upsert({
    where: { projectId_key: { projectId, key } },
    create: { projectId, key, title },
    update: {},
  });
}

/** What to report when the file equals one of that chapter's versions. */
export async function asRepeat(
  db: Transaction,
  chapter: Prisma.ChapterWhereInput,
  { part, sha256 }: Pick<Part, "part" | "sha256">,
): Promise<Arrival | null> {
  const same = await db.chapterVersion.findFirst({
    where: { chapter, part, sha256 },
    include: { chapter: { select: { title: true } } },
  });
  if (!same) return null;
  const message = `It is the same as version ${same.number} of the ${part} of “${same.chapter.title}”.`;
  return { outcome: "unchanged", message, targetId: same.chapterId };
}

/** Stores the file as a version of the chapter's text or claims, unless it equals an earlier one. */
export async function addVersion(
  write: MemberWrite,
  chapter: Chapter,
  file: Part,
): Promise<Arrival> {
  const { part, sha256, fileId, markdownFileId } = file;
  const where = { chapterId: chapter.id, part };
  const repeated = await asRepeat(write.tx, { id: chapter.id }, file);
  if (repeated) return repeated;

  const number = (await write.tx.chapterVersion.count({ where })) + 1;
  const fileName = path.posix.basename(file.path);
  await write.tx.chapterVersion.create({
    data: { ...where, number, sha256, fileId, fileName, markdownFileId, actorId: write.actor.id },
  });
  await write.record({
    type: "chapter.version-added",
    payload: { chapter: chapter.title, part, version: number, sha256 },
    scopeId: chapter.id,
  });
  const message = `The ${part} of “${chapter.title}”.`;
  return { outcome: number === 1 ? "added" : "newVersion", message, targetId: chapter.id };
}
