import type { ConfirmedPassage } from "@/lib/checks/chapter/follow-passage";
import type { Place, SoughtClaim, Survey } from "@/lib/checks/chapter/survey-chapter";
import type { Document } from "@/lib/documents/document";
import { writeAsServer, type Write } from "@/lib/features/projects/write";
import { loadDocument } from "@/lib/features/sources/readings";
import { database, type Transaction } from "@/lib/platform/database/client";
import type { Chapter, Claim } from "@/lib/platform/generated/client";
import { FOR_JOB, runInWorker } from "@/lib/platform/workers/run-in-worker";
import { fingerprintOf } from "@/lib/text/hash";
import { knownSourceIds, latestText, markdownOf } from "../chapter";
import { changeOf, isRejected, wordingOf } from "../claim";
import { storeFoundClaims } from "../intake/store-claims";
import { syncClaims } from "./check-claims";

export const NO_PLACE = { placement: null, start: 0, end: 0, passage: "", section: "" };

/** The ways in which the passage that a person confirmed may now read. */
function confirmedWordings(claim: Claim): string[] {
  const edit = changeOf(claim)?.edit;
  const wordings = edit ? [edit.before, edit.after] : [];
  if (claim.placement === "confirmed") wordings.push(claim.passage);
  return wordings.filter((words) => words !== "");
}

async function asSought(claims: Claim[]): Promise<SoughtClaim[]> {
  // One object for each earlier text, so that the worker is sent one copy.
  const documents = new Map<string, Document>();
  const formerPlace = async ({
    placement,
    placedIn,
    start,
    end,
  }: Claim): Promise<ConfirmedPassage["was"]> => {
    if (placement === null || placedIn === null) return null;
    const document = documents.get(placedIn) ?? (await loadDocument(placedIn));
    documents.set(placedIn, document);
    return { document, span: [start, end] };
  };
  const sought: SoughtClaim[] = [];
  for (const claim of claims) {
    const wordings = confirmedWordings(claim);
    const confirmed = wordings.length > 0 ? { wordings, was: await formerPlace(claim) } : null;
    sought.push({ text: wordingOf(claim), confirmed });
  }
  return sought;
}

/** `sought` are the claims as they were before the worker ran. */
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

async function hasListOfClaims(db: Transaction, chapterId: string): Promise<boolean> {
  return (await db.chapterVersion.count({ where: { chapterId, part: "claims" } })) > 0;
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

  const hasList = await hasListOfClaims(db, chapterId);
  // A new source can turn words in brackets into a citation, so it calls for another reading.
  const knownIds = hasList ? [] : await knownSourceIds(db, projectId);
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
    await asSought(sought),
  );
  await writeAsServer(projectId, async (write) => {
    const { tx } = write;
    // A newer text or list has a job of its own.
    const isLatest = (await tx.chapter.count({ where: { id: chapterId, readingId } })) > 0;
    if (!isLatest || hasList !== (await hasListOfClaims(tx, chapterId))) return;
    if (!isRead) {
      const objectives = JSON.stringify(survey.objectives);
      const data = { readFrom, objectives, isUncited: !hasList && isUncited(survey.found) };
      await tx.chapter.update({ where: { id: chapterId }, data });
      if (!hasList) await storeFoundClaims(write, chapterId, readingId, survey.found);
    }
    await storePlaces(write, readingId, sought, survey.places);
    await syncClaims(write, chapterId);
  });
}
