import path from "node:path";
import type { Arrival, ReportArrival } from "@/lib/features/projects/arrival";
import type { ProjectContext } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { admittedSources } from "@/lib/features/sources/admitted-sources";
import type { Claim as ListedClaim } from "@/lib/formats/claims/read-claims";
import type { Chapter } from "@/lib/platform/generated/client";
import type { ChapterPart } from "@/lib/platform/generated/enums";
import { foldText } from "@/lib/text/fold";
import { fingerprintOf, sha256 } from "@/lib/text/hash";
import { plural } from "@/lib/text/plural";
import { checkClaims } from "./check-claims";
import { findChapter } from "./claim";
import { storeClaims } from "./store-claims";

interface IncomingFile {
  path: string;
  fileId: string;
  report: ReportArrival;
}

interface Part extends IncomingFile {
  part: ChapterPart;
  sha256: string;
}

function ensureChapter({ tx, projectId }: MemberWrite, title: string): Promise<Chapter> {
  const key = foldText(title).toLowerCase();
  return tx.chapter.upsert({
    where: { projectId_key: { projectId, key } },
    create: { projectId, key, title },
    update: {},
  });
}

/** Stores the file as a version of the chapter's text or claims, unless it equals an earlier one. */
async function addVersion(write: MemberWrite, chapter: Chapter, file: Part): Promise<Arrival> {
  const { part, sha256, fileId } = file;
  const where = { chapterId: chapter.id, part };
  const same = await write.tx.chapterVersion.findFirst({ where: { ...where, sha256 } });
  if (same) {
    const message = `It is the same as version ${same.number} of the ${part} of “${chapter.title}”.`;
    return { outcome: "unchanged", message, targetId: chapter.id };
  }

  const number = (await write.tx.chapterVersion.count({ where })) + 1;
  const fileName = path.posix.basename(file.path);
  await write.tx.chapterVersion.create({
    data: { ...where, number, sha256, fileId, fileName, actorId: write.actor.id },
  });
  await write.record({
    type: "chapter.version-added",
    payload: { chapter: chapter.title, part, version: number, sha256 },
    scopeId: chapter.id,
  });
  const message = `The ${part} of “${chapter.title}”.`;
  return { outcome: number === 1 ? "added" : "newVersion", message, targetId: chapter.id };
}

/** A chapter is known by its title. Returns its id. */
export function receiveChapterText(
  context: ProjectContext,
  { title, text, ...file }: IncomingFile & { title: string; text: string },
): Promise<string> {
  return context.write(async (write) => {
    const chapter = await ensureChapter(write, title);
    const part = { ...file, part: "text", sha256: sha256(text.replace(/\r\n?/g, "\n")) } as const;
    await file.report(write, await addVersion(write, chapter, part));
    return chapter.id;
  });
}

/**
 * A list that comes without its chapter joins the one that holds most of its claims already.
 * Its name is no guide, since every chapter's list may be called claims.json.
 */
async function chapterOfList(
  write: MemberWrite,
  filePath: string,
  claims: ListedClaim[],
): Promise<Chapter> {
  const { tx, projectId } = write;
  const [best] = await tx.claim.groupBy({
    by: ["chapterId"],
    where: { chapter: { projectId }, text: { in: claims.slice(0, 500).map(({ text }) => text) } },
    _count: { chapterId: true },
    orderBy: { _count: { chapterId: "desc" } },
    take: 1,
  });
  const isMostlyKnown = best && best._count.chapterId * 2 >= Math.min(claims.length, 500);
  if (isMostlyKnown) return findChapter(tx, projectId, best.chapterId);

  const title = `Claims from ${path.posix.basename(filePath)}`;
  const taken = await tx.chapter.count({ where: { projectId, title: { startsWith: title } } });
  return ensureChapter(write, taken === 0 ? title : `${title} (${taken + 1})`);
}

export function receiveClaims(
  context: ProjectContext,
  {
    claims,
    chapterId,
    ...file
  }: IncomingFile & { claims: ListedClaim[]; chapterId: string | null },
): Promise<void> {
  return context.write(async (write) => {
    const chapter = chapterId
      ? await findChapter(write.tx, write.projectId, chapterId)
      : await chapterOfList(write, file.path, claims);
    const part = { ...file, part: "claims", sha256: fingerprintOf(claims) } as const;
    const arrival = await addVersion(write, chapter, part);
    if (arrival.outcome === "unchanged") return file.report(write, arrival);

    await storeClaims(write, chapter.id, claims);
    const { gaps } = await checkClaims(write, { chapterId: chapter.id });
    const payload = { chapter: chapter.title, claims: claims.length, gaps };
    await write.record({ type: "chapter.checked", payload, scopeId: chapter.id });

    const hasSources = (await admittedSources(write.tx, write.projectId)).length > 0;
    const result = hasSources
      ? `${plural(gaps, "citation gap")}.`
      : "no source is admitted yet, so their citations cannot be checked.";
    const message = `${plural(claims.length, "claim")} in “${chapter.title}”: ${result}`;
    await file.report(write, { ...arrival, message });
  });
}
