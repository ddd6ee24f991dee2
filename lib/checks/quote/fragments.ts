import { itemAt } from "@/lib/text/item-at";
import { findPhrase, type SearchableText } from "@/lib/text/search";
import type { Span } from "@/lib/text/span";

/** A quote divided at its insertions. */
export interface Split {
  fragments: string[];
  /** `insertions[i]` stands before `fragments[i]`, and one more after the last. Any may be empty. */
  insertions: string[];
}

/** With more brackets than this, only two splits are tried: all the source's own, or none. */
const MAX_MIXED_BRACKETS = 6;

/** The outermost pairs of square brackets. */
export function bracketSpans(quote: string): Span[] {
  if (!quote.includes("[")) return [];
  const spans: Span[] = [];
  const open: number[] = [];
  for (const { 0: bracket, index } of quote.matchAll(/[[\]]/g)) {
    const start = bracket === "]" ? open.pop() : undefined;
    if (bracket === "[") open.push(index);
    if (start === undefined) continue;
    while (spans.length > 0 && itemAt(spans, -1)[0] > start) spans.pop();
    spans.push([start, index + 1]);
  }
  return spans;
}

/**
 * Every way to take each bracket as an insertion or as the source's own, fewest insertions first.
 * The last split takes them all as insertions.
 */
export function splitsOf(quote: string): Split[] {
  const brackets = bracketSpans(quote);
  if (brackets.length === 0) return [splitAt(quote, [])];
  const choices: Span[][] =
    brackets.length > MAX_MIXED_BRACKETS ? [[], brackets] : subsetsOf(brackets);
  return choices.map((insertions) => splitAt(quote, insertions));
}

export function splitAt(quote: string, brackets: Span[]): Split {
  if (brackets.length === 0 && quote.trim() !== "") {
    return { fragments: [quote.trim()], insertions: ["", ""] };
  }
  const split: Split = { fragments: [], insertions: [""] };
  let start = 0;
  for (const bracket of [...brackets, [quote.length, quote.length] satisfies Span]) {
    const fragment = quote.slice(start, bracket[0]).trim();
    // The full stop after a closing bracket quotes no word, so it is no fragment.
    if (/[\p{L}\p{N}]/u.test(fragment)) {
      split.fragments.push(fragment);
      split.insertions.push("");
    }
    split.insertions.push((split.insertions.pop() ?? "") + quote.slice(...bracket));
    start = bracket[1];
  }
  return split;
}

/** Whether the source has the bracket after the same word, as with "rows[0]". */
export function isSourceBracket(
  source: SearchableText,
  quote: string,
  [start, end]: Span,
): boolean {
  const wordBefore = /\S+ ?$/.exec(quote.slice(Math.max(0, start - 60), start))?.[0];
  if (wordBefore === undefined) return false;
  return findPhrase(source, wordBefore + quote.slice(start, end), { limit: 1 }).length > 0;
}

function subsetsOf<Item>(items: Item[]): Item[][] {
  const subsets = items.reduce<Item[][]>(
    (smaller, item) => [...smaller, ...smaller.map((subset) => [...subset, item])],
    [[]],
  );
  return subsets.sort((first, second) => first.length - second.length);
}
