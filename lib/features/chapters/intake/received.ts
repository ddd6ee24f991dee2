// What a claim's own file says of it, which may or may not hold the changes that people made.
import type { Claim } from "@/lib/platform/generated/client";
import { changeOf, idsIn, isSameWording, wordingOf } from "../claim";
import type { ClaimDetail } from "../outcomes";

export interface Received {
  text: string;
  sourceIds: string[];
}

/** The claim as its file last gave it. */
export function receivedOf(claim: Claim): Received {
  if (claim.received !== null) return JSON.parse(claim.received) as Received;
  return { text: claim.text, sourceIds: idsIn(claim.sourceIds) };
}

/** How the claim reads now, and how its passage does in the corrected chapter. */
export function correctedWordings(claim: Claim): string[] {
  const after = changeOf(claim)?.edit?.after;
  return after ? [wordingOf(claim), after] : [wordingOf(claim)];
}

/** Whether a later upload holds the correction or the citation that a decision made. */
export function isTakenIn(claim: Claim, { change, cited }: ClaimDetail): boolean {
  const { text, sourceIds } = receivedOf(claim);
  const hasNew = (words: string | null | undefined, old: string, uploaded: string): boolean =>
    Boolean(words && isSameWording(words, uploaded) && !isSameWording(old, uploaded));
  const isCited =
    cited !== undefined && sourceIds.includes(cited) && !idsIn(claim.sourceIds).includes(cited);
  return (
    isCited ||
    hasNew(change?.wording, claim.text, text) ||
    hasNew(change?.edit?.after, change?.edit?.before ?? "", claim.passage)
  );
}
