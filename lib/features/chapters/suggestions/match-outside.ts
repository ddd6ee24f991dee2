import type { OutsideSuggestion } from "@/lib/pipelines/classification/suggest/outside";
import type { Claim } from "@/lib/platform/generated/client";
import { foldText } from "@/lib/text/fold";
import { wordingOf } from "../claim";

function keyOf(wording: string): string {
  return foldText(wording.replace(/[`*]|\s*\[[^[\]]*\]/g, ""), true).replace(/[\s.]+$/, "");
}

function hasWords(claim: Claim, text: string): boolean {
  return [wordingOf(claim), claim.passage].some((own) => own !== "" && keyOf(own) === keyOf(text));
}

/**
 * The claim that an entry is about. Words outrank an id, since the same id names different claims
 * in different files. An entry that gives neither can only be about a claim that was asked about alone.
 */
export function claimMeantBy(
  { claimId, claimText }: OutsideSuggestion,
  claims: Claim[],
  isAboutOne: boolean,
): Claim | undefined {
  const hasId = ({ label }: Claim): boolean =>
    label.toLowerCase() === claimId?.trim().toLowerCase();
  if (claimText !== null) {
    const same = claims.filter((claim) => hasWords(claim, claimText));
    return same.find(hasId) ?? same[0];
  }
  if (claimId !== null) return claims.find(hasId);
  return isAboutOne ? claims[0] : undefined;
}
