import { checkQuote } from "@/lib/checks/quote/check-quote";
import { judgeQuote } from "@/lib/checks/quote/judge";
import { repairOf } from "@/lib/checks/quote/repair";
import type { Repair } from "@/lib/checks/quote/result";
import type { SourceIndex } from "@/lib/checks/quote/source-index";
import type { QuoteRules } from "@/lib/checks/rules";
import { itemAt } from "@/lib/text/item-at";
import { coveringSpan, overlaps, type Span } from "@/lib/text/span";

/** The source's own words, and the locator that we worked out. */
export interface VerifiedQuote extends Repair {
  start: number;
}

export type Verification = { quote: VerifiedQuote } | { problem: string };

function explain(index: SourceIndex, modelText: string, rules: QuoteRules): string {
  const { problems, repair } = checkQuote(index, { text: modelText, locator: "" }, rules);
  const reasons = problems.map(({ message }) => message).join("; ");
  const offer = repair === null ? "" : ` The source has: ${repair.text}`;
  return `${reasons || "it cannot be quoted as it stands"}.${offer}`;
}

/** Words that the source repeats are placed in the part that the model was reading. */
export function verifyQuote(
  index: SourceIndex,
  modelText: string,
  part: Span,
  rules: QuoteRules,
): Verification {
  const { found, problems } = judgeQuote(index, modelText, rules);
  if (found !== null && problems.length === 0) {
    const inPart = found.occurrences.find((spans) => overlaps(coveringSpan(spans), part));
    const spans = inPart ?? itemAt(found.occurrences, 0);
    const whole = coveringSpan(spans);
    // Whatever the model put in brackets is left behind.
    const repair = repairOf(index, [whole], rules) ?? repairOf(index, spans, rules);
    if (repair) return { quote: { ...repair, start: whole[0] } };
  }
  return { problem: explain(index, modelText, rules) };
}
