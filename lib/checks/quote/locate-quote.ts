import { describeLocation } from "@/lib/checks/locator/describe";
import { judgeQuote } from "@/lib/checks/quote/judge";
import type { SourceIndex } from "@/lib/checks/quote/source-index";
import type { QuoteRules } from "@/lib/checks/rules";

/** Where a source holds these words, as a locator. Null if it does not: no near miss is sought. */
export function locateQuote(index: SourceIndex, quote: string, rules: QuoteRules): string | null {
  const start = judgeQuote(index, quote, rules).found?.occurrences[0]?.[0]?.[0];
  return start === undefined ? null : describeLocation(index.document, start);
}
