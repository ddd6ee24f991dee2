import { judgeQuote } from "@/lib/checks/quote/judge";
import type { SourceIndex } from "@/lib/checks/quote/source-index";
import { DEFAULT_RULES, type QuoteRules } from "@/lib/checks/rules";
import { coveringSpan, type Span } from "@/lib/text/span";
import type { Passage } from "./judgement";
import type { Source } from "./request";

/** The word limit is a quote bank's. Evidence is as long as its sentence. */
export const GROUNDING_RULES: QuoteRules = { ...DEFAULT_RULES, maxWords: Infinity };

/** Words left out at a bracket are put back, so they must be few enough to belong to the quote. */
const MOST_CHARACTERS_LEFT_OUT = 300;
const IN_QUOTATION_MARKS = /^\s*["“'‘«„「](.*)["”'’»“」]\s*$/su;

function isCompact(fragments: Span[]): boolean {
  const [start, end] = coveringSpan(fragments);
  const quoted = fragments.reduce((sum, [from, to]) => sum + to - from, 0);
  return end - start - quoted <= MOST_CHARACTERS_LEFT_OUT;
}

/**
 * Every place where our matcher finds a model's words in a source. Each is one unbroken stretch, so
 * nothing that the model put in or left out survives.
 */
export function spansOf(modelText: string, index: SourceIndex): Span[] {
  const unwrapped = IN_QUOTATION_MARKS.exec(modelText)?.[1];
  for (const text of unwrapped === undefined ? [modelText] : [modelText, unwrapped]) {
    const { found, problems } = judgeQuote(index, text, GROUNDING_RULES);
    if (found === null || problems.length > 0) continue;
    return found.occurrences.filter(isCompact).map(coveringSpan);
  }
  return [];
}

export function placesOf(modelText: string, source: Source): Passage[] {
  return spansOf(modelText, source.index).map((span) => ({ source, span }));
}
