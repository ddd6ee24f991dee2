import { leadsTo } from "@/lib/checks/locator/check-locator";
import type { Locator } from "@/lib/checks/locator/parse";
import { bracketSpans, isSourceBracket } from "@/lib/checks/quote/fragments";
import { withoutMarkup } from "@/lib/checks/quote/markup";
import { compare, type Comparison, type Gap } from "@/lib/checks/quote/nearest/compare";
import { closingMarks, wordDiff } from "@/lib/checks/quote/nearest/diff";
import { findAnchors, type Search } from "@/lib/checks/quote/nearest/locate";
import { isSkip, noteChanges } from "@/lib/checks/quote/nearest/notes";
import { passagesText } from "@/lib/checks/quote/passage-text";
import type { Nearest } from "@/lib/checks/quote/result";
import type { SourceIndex } from "@/lib/checks/quote/source-index";
import type { QuoteRules } from "@/lib/checks/rules";
import type { SearchableText } from "@/lib/text/search";
import type { Span } from "@/lib/text/span";
import { type Token, tokenize } from "@/lib/text/tokens";

export interface NearMiss {
  nearest: Nearest;
  /** The parts of the passage that the quote draws on, without the stretches that it skips. */
  runs: Span[];
}

/** Aligning costs the square of the length, and a quote this long is no near miss of one passage. */
const MAX_WORDS = 400;
/** Below this share of the quote's words, a passage is a coincidence and would mislead. */
const MIN_SHARED = 0.4;
/** A few common words are shared by chance, so a short quote needs more than its share. */
const MIN_SHARED_IF_SHORT = 0.5;
const SHORT_QUOTE = 10;

/** The passage that a failed quote was most likely meant to be, and how the two differ. */
export function findNearest(
  index: SourceIndex,
  written: string,
  locator: Locator,
  rules: QuoteRules,
): NearMiss | null {
  const { document } = index;
  const source = index.searchable(rules.caseCounts);
  const quote = /[*_[<&\\]/.test(written) ? withoutMarkup(written).trim() : written.trim();
  const blanked = blankInsertions(source, quote);
  const words = tokenize(blanked);
  if (words.length === 0 || words.length > MAX_WORDS) return null;

  const isPreferred = (span: Span): boolean => leadsTo(document, locator, [span]);
  const search: Search = { source, quote: blanked, words, isPreferred };
  const anchors = findAnchors(search);
  const needed = words.length * (words.length < SHORT_QUOTE ? MIN_SHARED_IF_SHORT : MIN_SHARED);
  if (anchors.length < Math.max(2, needed)) return null;

  const comparison = compare(document, search, anchors);
  const notes = noteChanges(search, quote, comparison);
  if (notes.length === 0) {
    notes.push({
      change: "wording",
      message: "The source does not have these words as they are quoted.",
    });
  }
  const spans = spansBetween(source, comparison, ({ isFar }) => isFar);
  const nearest: Nearest = {
    text: passagesText(source, spans),
    spans,
    similarity: similarityOf(comparison),
    changes: notes.map(({ change }) => change),
    notes,
    diff: rules.skipsDiff ? [] : wordDiff(search, quote, comparison),
  };
  return { nearest, runs: spansBetween(source, comparison, isSkip) };
}

/** Puts spaces where the insertions were, so that offsets hold and their words are not compared. */
function blankInsertions(source: SearchableText, quote: string): string {
  return bracketSpans(quote).reduce((text, [start, end]) => {
    if (isSourceBracket(source, quote, [start, end])) return text;
    return text.slice(0, start) + " ".repeat(end - start) + text.slice(end);
  }, quote);
}

/** The passage, divided at the inner gaps that `divides`. */
function spansBetween(
  { text }: SearchableText,
  { anchors, gaps, passage }: Comparison,
  divides: (gap: Gap) => boolean,
): Span[] {
  const spans: Span[] = [];
  let start = passage[0];
  for (const gap of gaps) {
    if (gap.place === 0 || gap.place === anchors.length || !divides(gap)) continue;
    const { sourceSpan } = gap;
    spans.push([start, sourceSpan[0] + closingMarks(text, sourceSpan).length]);
    start = sourceSpan[1];
  }
  spans.push([start, passage[1]]);
  return spans;
}

/** The share of both sides' letters that are in shared words. Never 1, since the quote failed. */
function similarityOf({ anchors, gaps }: Comparison): number {
  const lettersIn = (tokens: Token[]): number =>
    tokens.reduce((sum, { key }) => sum + key.length, 0);
  const shared = 2 * anchors.reduce((sum, { token }) => sum + token.key.length, 0);
  let different = 0;
  for (const gap of gaps) {
    different += lettersIn(gap.quoteWords) + (isSkip(gap) ? 0 : lettersIn(gap.sourceWords));
  }
  return Math.min(0.99, Math.round((100 * shared) / (shared + different)) / 100);
}
