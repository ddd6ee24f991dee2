import { z } from "zod";
import { placeAt, type Place } from "@/lib/checks/chapter/survey-chapter";
import { id, projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import { loadDocument } from "@/lib/features/sources/readings";
import type { Transaction } from "@/lib/platform/database/client";
import type { Claim } from "@/lib/platform/generated/client";
import { Refusal } from "@/lib/platform/refusal";
import { trimSpan } from "@/lib/text/span";
import { findChapter } from "../chapter";
import { checkClaims } from "../checking/check-claims";
import { findClaim, pendingEdit } from "../claim";
import { passageInput, requirePassageLength, type PassageInput } from "../flags/excerpt";

export type ChosenPlace = Place & { placedIn: string };

export async function requireCurrentText(
  db: Transaction,
  projectId: string,
  chapterId: string,
  readingId: string,
): Promise<void> {
  if ((await findChapter(db, projectId, chapterId)).readingId === readingId) return;
  throw new Refusal("conflict", "The chapter has a new version. Reload it and choose again.");
}

/** The words that a person selected in a chapter. Call it before the write. */
export async function placeInChapter(
  { db, projectId }: ProjectContext,
  chapterId: string,
  { readingId, span }: PassageInput,
): Promise<ChosenPlace> {
  await requireCurrentText(db, projectId, chapterId, readingId);
  const document = await loadDocument(readingId);
  requirePassageLength(document.text.slice(...span));
  const within = trimSpan(document.text, [span[0], Math.min(span[1], document.text.length)]);
  return { ...placeAt(document, within, "confirmed"), placedIn: readingId };
}

export function claimsAround(
  db: Transaction,
  chapterId: string,
  { start, end, placedIn }: ChosenPlace,
): Promise<Claim[]> {
  return db.claim.findMany({
    where: { chapterId, droppedAt: null, placedIn, start: { lt: end }, end: { gt: start } },
    orderBy: { position: "asc" },
  });
}

/** Says where a claim stands in the chapter, when that was not found or was found wrongly. */
export const placeClaim = projectUseCase({
  permission: "correctClaim",
  input: z.object({ claimId: id, passage: passageInput }),
  async run(context, { claimId, passage }): Promise<void> {
    const { chapterId } = await findClaim(context.db, context.projectId, claimId);
    const place = await placeInChapter(context, chapterId, passage);
    await context.write(async (write) => {
      const { tx, projectId } = write;
      await requireCurrentText(tx, projectId, chapterId, place.placedIn);
      const claim = await findClaim(tx, projectId, claimId);
      if (pendingEdit(claim)) {
        const message = `${claim.label} has changed the chapter at its present place. Undo that change first.`;
        throw new Refusal("conflict", message);
      }
      await tx.claim.update({ where: { id: claimId }, data: place });
      const payload = { claim: claim.label, passage: place.passage };
      await write.record({ type: "claim.placed", payload, scopeId: chapterId, subjectId: claimId });
      await checkClaims(write, chapterId, [claimId]);
    });
  },
});
