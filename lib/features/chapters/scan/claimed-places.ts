import type { ChapterSentence } from "@/lib/checks/chapter/chapter-sentences";
import type { Transaction } from "@/lib/platform/database/client";
import type { Claim } from "@/lib/platform/generated/client";
import { foldText } from "@/lib/text/fold";
import { overlaps } from "@/lib/text/span";

export type KnownClaim = Pick<Claim, "id" | "label" | "droppedAt">;

/**
 * Finds the claim that a sentence is already. One that a person dropped counts, since they have
 * said that it is none. A flagged passage does not.
 */
export async function claimFinder(
  db: Transaction,
  chapterId: string,
  readingId: string,
): Promise<(sentence: ChapterSentence) => KnownClaim | undefined> {
  const claims = await db.claim.findMany({
    where: {
      chapterId,
      origin: { not: "flagged" },
      OR: [{ droppedAt: null }, { isDroppedByPerson: true }],
    },
    omit: { evidence: true },
  });
  const byWords = new Map(claims.map((claim) => [foldText(claim.text), claim]));
  const placed = claims.filter(({ placement, placedIn }) => placement && placedIn === readingId);
  return ({ text, place }) =>
    byWords.get(foldText(text)) ??
    placed.find(({ start, end }) => overlaps([start, end], [place.start, place.end]));
}
