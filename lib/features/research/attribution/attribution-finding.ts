// The browser imports this file too.
import type { QuoteResult } from "@/lib/checks/quote/result";
import type { Passage } from "@/lib/features/chapters/evidence";
import type { AttributedClaim, QuotationType } from "@/lib/pipelines/attribution/claim";
import type { AttributionResult, Rejection } from "@/lib/pipelines/attribution/result";
import type { Setting } from "@/lib/pipelines/attribution/setting";
import type { Finding } from "../findings/finding";

export interface CheckedClaim {
  claim: AttributedClaim;
  /** Its quoted words against the record. Null if it has none, or the run has no record. */
  check: QuoteResult | null;
}

/** A rejection becomes a claim only when a person has chosen its words in the source. */
export type AttributionBody = CheckedClaim | { rejection: Rejection };

export type AttributionFinding = Finding<AttributionBody>;

/** What a run keeps beside its findings. */
export interface AttributionRun extends Pick<AttributionResult, "method" | "notices"> {
  source: Passage["source"];
  /** What was really said, such as a transcript, for the quotes to be checked against. */
  record: Passage["source"] | null;
  setting: Setting;
}

export const TYPE_WORDS: Record<QuotationType, string> = {
  direct_quote: "Direct quote",
  paraphrase: "Paraphrase",
  mixed: "Quote and paraphrase",
};

export const NO_SPEAKER = "Nobody named";

/** Why a person must look. Empty if nobody need. */
export function reasonsToReview({ claim, check }: CheckedClaim): string[] {
  const reasons = claim.review.map(({ message }) => message);
  if (check?.status === "fail") reasons.push("These words are not in the record.");
  else if (check?.warnings.length) reasons.push("The record has words that the quote leaves out.");
  return reasons;
}
