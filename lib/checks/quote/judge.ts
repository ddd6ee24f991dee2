import { findInOrder, findQuote, type Found } from "@/lib/checks/quote/find-quote";
import { bracketSpans, isSourceBracket, type Split, splitAt } from "@/lib/checks/quote/fragments";
import { readingsOf, withoutMarkup } from "@/lib/checks/quote/markup";
import * as problem from "@/lib/checks/quote/problems";
import type { Problem } from "@/lib/checks/quote/result";
import type { SourceIndex } from "@/lib/checks/quote/source-index";
import type { QuoteRules } from "@/lib/checks/rules";
import { hasGlyphCode } from "@/lib/text/characters";
import { itemAt } from "@/lib/text/item-at";
import { findPhrase, type SearchableText } from "@/lib/text/search";
import { countWords } from "@/lib/text/words";

export interface Verdict {
  words: number;
  /** The quote passes when there are none. */
  problems: Problem[];
  found: Found | null;
}

export const BARE_ELLIPSIS = /(?<!\[ ?\.*)(?:\.{3,4}|…|\. \. \.)(?![. ]*\])/g;

/** Decides whether a quote passes. Nothing else does, and similarity has no part in it. */
export function judgeQuote(index: SourceIndex, quote: string, rules: QuoteRules): Verdict {
  const source = index.searchable(rules.caseCounts);
  const words = countWords(quote);
  const problems = words > rules.maxWords ? [problem.tooLong(words, rules.maxWords)] : [];
  const found = findQuote(index, quote, rules);
  const { fragments } = found?.split ?? likeliestSplit(source, quote);
  if (fragments.length === 0) problems.push(problem.onlyInsertions());

  const faultOf = (fragment: string): Problem | null => {
    const count = fragment === quote ? words : countWords(fragment);
    if (count < rules.minFragmentWords) {
      return problem.shortFragment(fragment, count, rules.minFragmentWords);
    }
    if (hasGlyphCode(fragment)) return problem.glyphCodes(fragment);
    if (found || (fragments.length > 1 && occurs(source, fragment))) return null;
    if (hasBareEllipsis(source, fragment)) return problem.bareEllipsis(fragment);
    return problem.notFound(fragment, fragments.length === 1);
  };
  const faults = fragments.map(faultOf).filter((fault) => fault !== null);
  if (!found && faults.length === 0 && fragments.length > 0) {
    faults.push(problem.outOfOrder(firstOutOfOrder(source, fragments)));
  }
  return { words, problems: [...problems, ...faults], found };
}

/** For a quote that was not found: the split to report on. A bracket is an insertion by default. */
function likeliestSplit(source: SearchableText, quote: string): Split {
  // Messages show the quote as it was written, unless its markup would be taken for an insertion.
  const written = /\][([]/.test(quote) ? withoutMarkup(quote) : quote;
  const insertions = bracketSpans(written).filter(
    (span) => !isSourceBracket(source, written, span),
  );
  return splitAt(written, insertions);
}

function occurs(source: SearchableText, fragment: string): boolean {
  return readingsOf(fragment).some((text) => findPhrase(source, text, { limit: 1 }).length > 0);
}

function hasBareEllipsis(source: SearchableText, fragment: string): boolean {
  if (!/\. ?\.|…/.test(fragment)) return false;
  const pieces = fragment.split(BARE_ELLIPSIS);
  if (pieces.length === 1) return false;
  const filled = pieces.map((piece) => withoutMarkup(piece.trim())).filter((piece) => piece !== "");
  return findInOrder(source, filled).length > 0;
}

function firstOutOfOrder(source: SearchableText, fragments: string[]): string {
  let from = 0;
  for (const fragment of fragments) {
    const [span] = findPhrase(source, withoutMarkup(fragment), { from, limit: 1 });
    if (!span) return fragment;
    from = span[1];
  }
  return itemAt(fragments, -1);
}
