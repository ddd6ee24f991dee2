// A chapter's text and its list of claims may come in different uploads, in either order.
import type { ProjectContext } from "@/lib/features/projects/use-case";
import type { Chapter } from "@/lib/platform/generated/client";
import type { ChapterPart } from "@/lib/platform/generated/enums";
import { FOR_JOB, runInWorker } from "@/lib/platform/workers/run-in-worker";
import { latestText, markdownOf } from "../chapter";

/** Enough to tell which chapter a list is about. */
const CLAIMS_TRIED = 500;
/** The other half of a chapter is seldom long in coming. */
const CHAPTERS_TRIED = 20;

function chaptersLacking({ db, projectId }: ProjectContext, part: ChapterPart): Promise<Chapter[]> {
  return db.chapter.findMany({
    where: { projectId, stage: "layer1", versions: { none: { part } } },
    orderBy: { createdAt: "desc" },
    take: CHAPTERS_TRIED,
  });
}

/** A list's name is no guide to its chapter, since every chapter's may be called claims.json. */
export async function chapterOfList(
  context: ProjectContext,
  claims: string[],
): Promise<string | null> {
  const { db, projectId } = context;
  const tried = claims.slice(0, CLAIMS_TRIED);
  const [best] = await db.claim.groupBy({
    by: ["chapterId"],
    where: { chapter: { projectId }, text: { in: tried } },
    _count: { chapterId: true },
    orderBy: { _count: { chapterId: "desc" } },
    take: 1,
  });
  if (best && best._count.chapterId * 2 >= tried.length) return best.chapterId;

  for (const { id } of await chaptersLacking(context, "claims")) {
    const version = await latestText(db, id);
    if (!version) continue;
    if (await runInWorker(FOR_JOB, "isAboutChapter", await markdownOf(version), tried)) return id;
  }
  return null;
}

/** The chapter that is so far only a list of this text's claims. */
export async function listOfText(
  context: ProjectContext,
  markdown: string,
): Promise<string | null> {
  for (const { id } of await chaptersLacking(context, "text")) {
    const where = { chapterId: id, droppedAt: null };
    const claims = await context.db.claim.findMany({ where, take: CLAIMS_TRIED });
    const texts = claims.map(({ text }) => text);
    if (await runInWorker(FOR_JOB, "isAboutChapter", markdown, texts)) return id;
  }
  return null;
}
