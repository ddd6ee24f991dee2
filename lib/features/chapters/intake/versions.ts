import path from "node:path";
import type { Arrival, ReportArrival } from "@/lib/features/projects/arrival";
import type { MemberWrite } from "@/lib/features/projects/write";
import type { Chapter } from "@/lib/platform/generated/client";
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

/** Stores the file as a version of the chapter's text or claims, unless it equals an earlier one. */
export async function addVersion(
  write: MemberWrite,
  chapter: Chapter,
  file: Part,
): Promise<Arrival> {
  const { part, sha256, fileId, markdownFileId } = file;
  const where = { chapterId: chapter.id, part };
  const same = await write.tx.chapterVersion.findFirst({ where: { ...where, sha256 } });
  if (same) {
    const message = `It is the same as version ${same.number} of the ${part} of “${chapter.title}”.`;
    return { outcome: "unchanged", message, targetId: chapter.id };
  }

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
