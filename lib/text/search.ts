import { splitsWord } from "@/lib/text/boundaries";
import { type FoldedText, foldWithMap } from "@/lib/text/fold";
import {
  buildGramIndex,
  firstPlaceFrom,
  type GramIndex,
  placesIn,
  type Probe,
  probesFor,
} from "@/lib/text/gram-index";
import { isLetterCode } from "@/lib/text/grams";
import { itemAt } from "@/lib/text/item-at";
import { HYPHEN_BREAK, OPTIONAL_SPACE, SPACE } from "@/lib/text/line-breaks";
import { derivedOffset, originalOffset } from "@/lib/text/offset-map";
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

  const probes = probesFor(source.grams, pattern);
  if (!probes) return scanFor(source, pattern, from, options.limit);

  const spans: Span[] = [];
  for (const probe of probes) {
    if (placesIn(source.grams, probe.bucket) === 0) continue;
    spans.push(...matchesOf(source, pattern, probe, from, options.limit));
  }
  if (spans.length <= 1) return spans;
  // Two probes can name one place when their grams share a bucket.
  return spans
    .sort((first, second) => first[0] - second[0])
    .filter((span, index) => span[0] !== spans[index - 1]?.[0])
    .slice(0, options.limit);
}

function trimSpaces(codes: Uint16Array): Uint16Array {
  let start = 0;
  let end = codes.length;
  while (start < end && (codes[start] ?? 0) <= SPACE) start++;
  while (start < end && (codes[end - 1] ?? 0) <= SPACE) end--;
  return end - start === codes.length ? codes : codes.subarray(start, end);
}

/** For a phrase of a few letters, which the index cannot be sure to find. */
function scanFor(
  source: SearchableText,
  pattern: Uint16Array,
  from: number,
  limit: number,
): Span[] {
  const { codes } = source.folded;
  const firstCode = itemAt(pattern, 0);
  const spans: Span[] = [];
  let start = codes.indexOf(firstCode, from);
  while (start >= 0 && spans.length < limit) {
    const span = wholeWordsAt(source, pattern, start);
    if (span) spans.push(span);
    start = codes.indexOf(firstCode, start + 1);
  }
  return spans;
}

/** The occurrences of the pattern among the places that have the probe's gram. */
function matchesOf(
  source: SearchableText,
  pattern: Uint16Array,
  { bucket, lettersBefore }: Probe,
  from: number,
  limit: number,
): Span[] {
  const { folded, grams } = source;
  const marks = leadingMarks(pattern);
  const end = grams.starts[bucket + 1] ?? 0;
  const spans: Span[] = [];
  for (let place = firstPlaceFrom(grams, bucket, from); place < end; place++) {
    const start = stepBack(folded.codes, grams.offsets[place] ?? 0, lettersBefore, marks);
    const span = start >= from ? wholeWordsAt(source, pattern, start) : null;
    if (span && spans.push(span) === limit) break;
  }
  return spans;
}

/** How many visible marks come before the pattern's first letter. */
function leadingMarks(pattern: Uint16Array): number {
  let marks = 0;
  for (let index = 0; index < pattern.length && !isLetterCode(pattern[index] ?? 0); index++) {
    if ((pattern[index] ?? 0) > SPACE) marks++;
  }
  return marks;
}

/** Walks back from a gram, over letters and then marks, to where the pattern would have to start. */
function stepBack(codes: Uint16Array, offset: number, letters: number, marks: number): number {
  while (letters > 0 && offset >= 0) {
    if (isLetterCode(codes[--offset] ?? 0)) letters--;
  }
  while (marks > 0 && offset >= 0) {
    if ((codes[--offset] ?? 0) > SPACE) marks--;
  }
  return offset;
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
