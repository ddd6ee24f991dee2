import { splitsWord } from "@/lib/text/boundaries";
import { type FoldedText, foldWithMap } from "@/lib/text/fold";
import {
  buildGramIndex,
  type GramHits,
  type GramIndex,
  isLetterCode,
  lookUpGrams,
} from "@/lib/text/gram-index";
import { itemAt } from "@/lib/text/item-at";
import { HYPHEN_BREAK, OPTIONAL_SPACE, SPACE } from "@/lib/text/line-breaks";
import { derivedOffset, originalOffset } from "@/lib/text/offset-map";
import { countWhile } from "@/lib/text/sorted";
import { type Span, trimSpan } from "@/lib/text/span";

export interface SearchableText {
  text: string;
  foldCase: boolean;
  folded: FoldedText;
  grams: GramIndex;
}

export interface SearchOptions {
  /** An offset in the unfolded text. */
  from?: number;
  limit: number;
}

const HYPHEN = 0x2d;

export function makeSearchable(text: string, foldCase: boolean): SearchableText {
  const folded = foldWithMap(text, foldCase);
  return { text, foldCase, folded, grams: buildGramIndex(folded.codes) };
}

/** Where `phrase` occurs as whole words, typography aside, in reading order. */
export function findPhrase(source: SearchableText, phrase: string, options: SearchOptions): Span[] {
  const pattern = trimSpaces(foldWithMap(phrase, source.foldCase).codes);
  if (pattern.length === 0) return [];
  const { codes, map } = source.folded;
  const from = options.from ? derivedOffset(map, options.from, codes.length) : 0;

  const spans: Span[] = [];
  for (const starts of candidateStarts(source, pattern, from)) {
    let found = 0;
    for (const start of starts) {
      const span = start >= from ? wholeWordsAt(source, pattern, start) : null;
      if (!span) continue;
      spans.push(span);
      if (++found === options.limit) break;
    }
  }
  // Two lists can name one place when their grams share a bucket.
  return spans
    .sort((first, second) => first[0] - second[0])
    .filter((span, index) => span[0] !== spans[index - 1]?.[0])
    .slice(0, options.limit);
}

function trimSpaces(codes: Uint16Array): Uint16Array {
  const start = codes.findIndex((code) => code > SPACE);
  return codes.subarray(Math.max(0, start), codes.findLastIndex((code) => code > SPACE) + 1);
}

/** Rising lists of folded offsets that between them hold every start of the pattern. */
function candidateStarts(
  source: SearchableText,
  pattern: Uint16Array,
  from: number,
): Iterable<number>[] {
  const { stride } = source.grams;
  const hits = lookUpGrams(source.grams, pattern);
  // A phrase of a few letters has too few grams to be sure of meeting one that was kept.
  if (hits.length < stride) return [offsetsOf(source.folded.codes, itemAt(pattern, 0), from)];

  const rarest = hits.slice(0, stride);
  for (const hit of hits) {
    const phase = hit.lettersBefore % stride;
    if (hit.count < itemAt(rarest, phase).count) rarest[phase] = hit;
  }
  const leadingMarks = pattern.subarray(0, itemAt(hits, 0).at);
  return rarest.map((hit) => startsBefore(source, hit, leadingMarks, from));
}

function* offsetsOf(codes: Uint16Array, code: number, from: number): Iterable<number> {
  for (let at = codes.indexOf(code, from); at >= 0; at = codes.indexOf(code, at + 1)) yield at;
}

/** Walks back from each place that holds the gram to where the pattern would have to start. */
function* startsBefore(
  { folded: { codes }, grams: { offsets } }: SearchableText,
  { first, count, lettersBefore }: GramHits,
  leadingMarks: Uint16Array,
  from: number,
): Iterable<number> {
  const visibleMarks = leadingMarks.filter((code) => code > SPACE).length;
  const skipped = countWhile(count, (index) => itemAt(offsets, first + index) < from);
  for (let index = first + skipped; index < first + count; index++) {
    let start = itemAt(offsets, index);
    for (let letters = lettersBefore; letters > 0 && start >= 0;) {
      if (isLetterCode(codes[--start] ?? 0)) letters--;
    }
    for (let marks = visibleMarks; marks > 0 && start >= 0;) {
      if ((codes[--start] ?? 0) > SPACE) marks--;
    }
    yield start;
  }
}

function wholeWordsAt(source: SearchableText, pattern: Uint16Array, start: number): Span | null {
  const { text, folded } = source;
  const end = matchEnd(folded.codes, pattern, start);
  if (end < 0 || splitsCharacter(folded, start) || splitsCharacter(folded, end)) return null;
  const span = trimSpan(text, [originalOffset(folded.map, start), originalOffset(folded.map, end)]);
  return splitsWord(text, span[0]) || splitsWord(text, span[1]) ? null : span;
}

function splitsCharacter({ map }: FoldedText, offset: number): boolean {
  return offset > 0 && originalOffset(map, offset) === originalOffset(map, offset - 1);
}

/** Where the pattern ends if it is at `start`, else -1. Either side may hold a line break. */
function matchEnd(codes: Uint16Array, pattern: Uint16Array, start: number): number {
  let at = start;
  let index = 0;
  while (index < pattern.length) {
    if (codes[at] === pattern[index]) {
      at++;
      index++;
    } else if (isBreak(codes[at])) {
      index += spellingLength(itemAt(codes, at++), pattern, index);
    } else if (isBreak(pattern[index])) {
      at += spellingLength(itemAt(pattern, index++), codes, at);
    } else {
      return -1;
    }
  }
  return at;
}

function isBreak(code: number | undefined): boolean {
  return code === HYPHEN_BREAK || code === OPTIONAL_SPACE;
}

/** How much of `other` spells the break: nothing, a space, a hyphen, or a hyphen and a space. */
function spellingLength(lineBreak: number, other: Uint16Array, at: number): number {
  if (lineBreak === OPTIONAL_SPACE) return other[at] === SPACE ? 1 : 0;
  if (other[at] !== HYPHEN) return 0;
  return other[at + 1] === SPACE ? 2 : 1;
}
