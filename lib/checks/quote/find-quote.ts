import { type Split, splitAt, splitsOf } from "@/lib/checks/quote/fragments";
import { readingsOf } from "@/lib/checks/quote/markup";
import { findWithNoteMarks } from "@/lib/checks/quote/note-marks";
import type { SourceIndex } from "@/lib/checks/quote/source-index";
import { withoutStrayMarks } from "@/lib/checks/quote/stray-marks";
import type { QuoteRules } from "@/lib/checks/rules";
import { itemAt } from "@/lib/text/item-at";
import { findPhrase, type SearchableText } from "@/lib/text/search";
import { coveringSpan, type Span } from "@/lib/text/span";
import { hasAtLeastWords } from "@/lib/text/words";

/** Counting stops here, so that a source which repeats itself costs no more than another. */
export const MAX_OCCURRENCES = 1000;

export interface Found {
  split: Split;
  /** Each holds one span for each fragment. In reading order, and never empty. */
  occurrences: Span[][];
}

/** Finds the quote's fragments in order, under the first reading whose fragments are long enough. */
export function findQuote(index: SourceIndex, quote: string, rules: QuoteRules): Found | null {
  const source = index.searchable(rules.caseCounts);
  const splits: Split[] = [];
  for (const reading of readingsOf(quote)) splits.push(...splitsOf(reading));
  let withShortFragment: Found | null = null;
  for (const split of splits) {
    const isLongEnough = split.fragments.every((text) =>
      hasAtLeastWords(text, rules.minFragmentWords),
    );
    if (!isLongEnough && withShortFragment) continue;
    const occurrences = findInOrder(source, split.fragments);
    if (occurrences.length === 0) continue;
    if (isLongEnough) return { split, occurrences };
    withShortFragment = { split, occurrences };
  }
  return (
    findDespiteStrayMarks(index, source, quote) ??
    findDespiteNoteMarks(index, source, quote) ??
    withShortFragment
  );
}

/** Each place from `from` on where the fragments follow one another, as closely as they can. */
export function findInOrder(source: SearchableText, fragments: string[], from = 0): Span[][] {
  const first = fragments[0];
  if (first === undefined) return [];
  const starts = findPhrase(source, first, { from, limit: MAX_OCCURRENCES });
  if (fragments.length === 1) return starts.map((span) => [span]);

  const others = fragments.slice(1);
  const chains: Span[][] = [];
  for (const start of starts) {
    const previous = chains.at(-1);
    const chain = [start];
    for (const fragment of others) {
      const end = itemAt(chain, -1)[1];
      const known = previous?.[chain.length];
      const next =
        known && known[0] >= end ? known : findPhrase(source, fragment, { from: end, limit: 1 })[0];
      if (!next) return chains;
      chain.push(next);
    }
    // A later start that reaches the same end is the same occurrence, more tightly drawn.
    if (previous?.at(-1)?.[0] === itemAt(chain, -1)[0]) chains.pop();
    chains.push(chain);
  }
  return chains;
}

function findDespiteStrayMarks(
  index: SourceIndex,
  source: SearchableText,
  quote: string,
): Found | null {
  const stripped = withoutStrayMarks(quote);
  if (!stripped) return null;
  for (const split of splitsOf(stripped.text)) {
    const occurrences = findInOrder(source, split.fragments).filter((spans) =>
      stripped.isSoundAt(index.document, coveringSpan(spans)),
    );
    if (occurrences.length > 0) return { split, occurrences };
  }
  return null;
}

function findDespiteNoteMarks(
  index: SourceIndex,
  source: SearchableText,
  quote: string,
): Found | null {
  const occurrences = findWithNoteMarks(index.document, source, quote).map((span) => [span]);
  return occurrences.length > 0 ? { split: splitAt(quote, []), occurrences } : null;
}
