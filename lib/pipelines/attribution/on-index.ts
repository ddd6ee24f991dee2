// The steps that need no model, each on a source's index, which is how a worker is asked for them.
import { checkQuote } from "@/lib/checks/quote/check-quote";
import { OMISSION } from "@/lib/checks/quote/passage-text";
import type { QuoteResult } from "@/lib/checks/quote/result";
import type { SourceIndex } from "@/lib/checks/quote/source-index";
import { attributeByRules } from "@/lib/pipelines/attribution/attribute-by-rules";
import type { AttributedClaim } from "@/lib/pipelines/attribution/claim";
import { completeClaims, type Draft } from "@/lib/pipelines/attribution/complete-claims";
import type { AttributionResult } from "@/lib/pipelines/attribution/result";
import { NO_SETTING, type Setting } from "@/lib/pipelines/attribution/setting";
import { prepareSource } from "@/lib/pipelines/attribution/source";
import type { Proposal } from "@/lib/pipelines/attribution/verify/proposal";
import { verifyOutput } from "@/lib/pipelines/attribution/verify/verify-output";
import { itemAt } from "@/lib/text/item-at";

/** Speech has no limit on its length, and whoever wrote it down chose the capitals. */
const RULES_FOR_SPEECH = { maxWords: Infinity, minFragmentWords: 1, caseCounts: false };

/** A writer ends a quotation as their own sentence needs: "…," she said. */
const CLOSING_MARKS = /[,.;:]+$/;

/** By the rules or, given a model's output, by verifying that. */
export function attribute(
  { document }: SourceIndex,
  setting: Setting,
  proposals: Proposal[] | null,
): AttributionResult {
  const source = prepareSource(document, setting);
  return proposals ? verifyOutput(source, proposals) : attributeByRules(source);
}

/** The claim as a person has put it right. Its quoted words are still read from the source. */
export function restate(index: SourceIndex, draft: Draft): AttributedClaim {
  const source = { index, document: index.document, setting: NO_SETTING };
  return itemAt(completeClaims(source, [draft]), 0);
}

/** The quote check of each wording against the record of what was said, such as a transcript. */
export function checkAgainstRecord(
  record: SourceIndex,
  wordings: (string | null)[],
): (QuoteResult | null)[] {
  return wordings.map((wording) => {
    if (wording === null) return null;
    const parts = wording.split(OMISSION).map((part) => part.trim().replace(CLOSING_MARKS, ""));
    return checkQuote(record, { text: parts.join(OMISSION), locator: "" }, RULES_FOR_SPEECH);
  });
}
