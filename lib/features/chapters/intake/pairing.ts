// A chapter's text and its list of claims may come in different uploads, in either order.
import type { ProjectContext } from "@/lib/features/projects/use-case";
import type { Chapter } from "@/lib/platform/generated/client";
import type { ChapterPart } from "@/lib/platform/generated/enums";
import { FOR_JOB, runInWorker } from "@/lib/platform/workers/run-in-worker";
import { latestText, markdownOf } from "../chapter";
import { wordingOf } from "../claim";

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

/** The chapter that has at least half of these claims, as drafted or as corrected. */
async function chapterHolding(
  { db, projectId }: ProjectContext,
  texts: string[],
): Promise<string | null> {
  const claims = await db.claim.findMany({
    where: { chapter: { projectId }, OR: [{ text: { in: texts } }, { change: { not: null } }] },
    select: { chapterId: true, text: true, change: true },
  });
  const listed = new Set(texts);
  const counts = new Map<string, number>();
  for (const claim of claims) {
    if (!listed.has(claim.text) && !listed.has(wordingOf(claim))) continue;
    counts.set(claim.chapterId, (counts.get(claim.chapterId) ?? 0) + 1);
  }
  const [best] = [...counts].sort((one, other) => other[1] - one[1]);
  return best && best[1] * 2 >= texts.length ? best[0] : null;
}

/** A list's name is no guide to its chapter, since every chapter's may be called claims.json. */
export async function chapterOfList(
  context: ProjectContext,
  claims: string[],
): Promise<string | null> {
  const tried = claims.slice(0, CLAIMS_TRIED);
  const holder = await chapterHolding(context, tried);
  if (holder) return holder;

  for (const { id } of await chaptersLacking(context, "claims")) {
    const version = await latestText(context.db, id);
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
