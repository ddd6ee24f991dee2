import type { Place, SoughtClaim, Survey } from "@/lib/checks/chapter/survey-chapter";
import { writeAsServer, type Write } from "@/lib/features/projects/write";
import { database } from "@/lib/platform/database/client";
import type { Chapter, Claim } from "@/lib/platform/generated/client";
import { FOR_JOB, runInWorker } from "@/lib/platform/workers/run-in-worker";
import { fingerprintOf } from "@/lib/text/hash";
import { latestText, markdownOf } from "../chapter";
import { changeOf, isRejected, wordingOf } from "../claim";
import { storeFoundClaims } from "../intake/store-claims";
import { checkClaims } from "./check-claims";

export const NO_PLACE = { placement: null, start: 0, end: 0, passage: "", section: "" };

function asSought(claim: Claim): SoughtClaim {
  const edit = changeOf(claim)?.edit;
  const passages = [edit?.before, edit?.after, claim.placement === "confirmed" && claim.passage];
  return {
    text: wordingOf(claim),
    confirmedPassages: passages.filter((passage): passage is string => Boolean(passage)),
    near: claim.start,
  };
}

async function storePlaces(
  { tx }: Write,
  readingId: string,
  sought: Claim[],
  places: (Place | null)[],
): Promise<void> {
  for (const [index, claim] of sought.entries()) {
    const place = places[index];
    const isConfirmed = place?.placement === "confirmed";
    // A rejected passage that has gone must not be taken for a lookalike.
    const kept = isRejected(claim) && !isConfirmed ? null : place;
    await tx.claim.updateMany({
      // A place that the claim was given meanwhile, as a sentence of the text, yields only to a person's.
      where: { id: claim.id, text: claim.text, placedIn: isConfirmed ? undefined : claim.placedIn },
      data: { ...(kept ?? NO_PLACE), placedIn: readingId },
    });
  }
}

function isUncited(found: Survey["found"]): boolean {
  return found.length > 0 && found.every(({ sourceIds }) => sourceIds.length === 0);
}

/** Reads a chapter's objectives and, if it has no list, its claims, and places the other claims. */
export async function readText(chapter: Chapter): Promise<void> {
  const db = database();
  const { id: chapterId, projectId, readingId } = chapter;
  const version = await latestText(db, chapterId);
  if (!version || readingId === null) return;

  const hasList = (await db.chapterVersion.count({ where: { chapterId, part: "claims" } })) > 0;
  // The project's ids tell a citation from other words in brackets, so a new source counts.
  const sources = await db.source.findMany({ where: { projectId }, orderBy: { key: "asc" } });
  const knownIds = hasList ? [] : sources.map(({ label }) => label);
  const readFrom = fingerprintOf([readingId, hasList, knownIds]);
  const isSettled = chapter.readFrom !== null && chapter.stage !== "layer1";
  const isRead = isSettled || chapter.readFrom === readFrom;
  const sought = await db.claim.findMany({
    where: {
      chapterId,
      droppedAt: null,
      OR: [{ placedIn: null }, { placedIn: { not: readingId } }],
    },
  });
  if (isRead && sought.length === 0) return;

  const markdown = await markdownOf(version);
  const survey = await runInWorker(
    FOR_JOB,
    "surveyChapter",
    markdown,
    knownIds,
    sought.map(asSought),
  );
  await writeAsServer(projectId, async (write) => {
    const { count } = await write.tx.chapter.updateMany({
      // A newer text has a job of its own.
      where: { id: chapterId, readingId },
      data: {
        readFrom,
        objectives: JSON.stringify(survey.objectives),
        isUncited: !hasList && isUncited(survey.found),
      },
    });
    if (count === 0) return;
    if (!hasList && !isRead) await storeFoundClaims(write, chapterId, readingId, survey.found);
    await storePlaces(write, readingId, sought, survey.places);
    await checkClaims(write, chapterId);
  });
}
