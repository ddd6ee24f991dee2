import type { Objective } from "@/lib/checks/chapter/survey-chapter";
import type { Transaction } from "@/lib/platform/database/client";
import { selectRow } from "@/lib/platform/database/rows";
import { readFile } from "@/lib/platform/files";
import type { Chapter, ChapterVersion } from "@/lib/platform/generated/client";
import { found } from "@/lib/platform/refusal";

export async function findChapter(
  db: Transaction,
  projectId: string,
  id: string,
): Promise<Chapter> {
  return found(await selectRow(db, "Chapter", { id, projectId }), "chapter");
}

export function objectivesOf(chapter: Pick<Chapter, "objectives">): Objective[] {
  return JSON.parse(chapter.objectives) as Objective[];
}

export function awaitsCitations({ isUncited, citationsReviewedAt }: Chapter): boolean {
  return isUncited && citationsReviewedAt === null;
}

export function latestText(db: Transaction, chapterId: string): Promise<ChapterVersion | null> {
  return db.chapterVersion.findFirst({
    where: { chapterId, part: "text" },
    orderBy: { number: "desc" },
  });
}

/** The project's ids, which tell a citation from other words in brackets. */
export async function knownSourceIds(db: Transaction, projectId: string): Promise<string[]> {
  const sources = await db.source.findMany({ where: { projectId }, orderBy: { key: "asc" } });
  return sources.map(({ label }) => label);
}

/** Call it outside any transaction. */
export async function markdownOf({ markdownFileId }: ChapterVersion): Promise<string> {
  return new TextDecoder().decode(await readFile(found(markdownFileId, "chapter’s text")));
}
