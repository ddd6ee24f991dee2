// Step 3. Whatever comes out is the page's own text, and likeness never lets a quote through.
import { parseLocator } from "@/lib/checks/locator/parse";
import { findQuote } from "@/lib/checks/quote/find-quote";
import { BARE_ELLIPSIS } from "@/lib/checks/quote/judge";
import { findNearest, type NearMiss } from "@/lib/checks/quote/nearest/find-nearest";
import type { QuoteRules } from "@/lib/checks/rules";
import { blockIndexAt } from "@/lib/documents/blocks";
import { itemAt } from "@/lib/text/item-at";
import { countWhile } from "@/lib/text/sorted";
import { coveringSpan, type Span } from "@/lib/text/span";
import { countWords, wordSpans } from "@/lib/text/words";
import type { Quote } from "../candidate";
import { type Page, passageAt } from "../page";

/** Under a row of logos, one name is the whole quote. Models change a first letter's case to suit. */
const ANY_QUOTE: QuoteRules = { maxWords: Infinity, minFragmentWords: 1, caseCounts: false };

/** Any sentence can be put together from shorter pieces. */
const FEWEST_WORDS_IN_A_PIECE = 3;
const MOST_PIECES = 6;
/** In characters. With more put back, the quote would be mostly what the extractor passed over. */
const MOST_PUT_BACK = 600;

const MARKED_GAP = new RegExp(`\\[[^\\]]*\\]|${BARE_ELLIPSIS.source}`, "g");
const LOOSE_ENDS = /^[\s"“”'‘’«»„「:;,|—–-]+|[\s"“”'‘’«»「」.。:;,|—–-]+$/gu;

/** Ranks the places where a quote could be. The highest wins, and then the first. */
export type Preference = (span: Span) => number;

function best(spans: Span[], preference: Preference): Span {
  const ranks = spans.map(preference);
  return itemAt(spans, ranks.indexOf(Math.max(...ranks)));
}

function placesOf({ index }: Page, words: string): Span[] {
  for (const text of new Set([words.trim(), words.replace(LOOSE_ENDS, "")])) {
    if (!/[\p{L}\p{N}]/u.test(text)) continue;
    const occurrences = findQuote(index, text, ANY_QUOTE)?.occurrences ?? [];
    const unbroken = occurrences.filter(({ length }) => length === 1).flat();
    if (unbroken.length > 0) return unbroken;
  }
  return [];
}

/** A heading or a caption may be a word or two, and still be a piece of its own. */
function fillsBlock({ document }: Page, [start, end]: Span): boolean {
  const [from, to] = itemAt(document.blocks, blockIndexAt(document, start)).span;
  return !/[\p{L}\p{N}]/u.test(document.text.slice(from, start) + document.text.slice(end, to));
}

/** Divides words into the longest runs that the page has, and gives every place of each. */
function piecesOf(page: Page, words: string, isMarked: boolean): Span[][] | null {
  const pieces: Span[][] = [];
  let rest = wordSpans(words).filter((span) => /[\p{L}\p{N}]/u.test(words.slice(...span)));
  while (rest.length > 0) {
    const remaining = rest;
    const opening = (count: number): Span[] =>
      placesOf(page, words.slice(...coveringSpan(remaining.slice(0, count))));
    const count = countWhile(rest.length, (index) => opening(index + 1).length > 0);
    if (count === 0 || pieces.length === MOST_PIECES) return null;

    const isWhole = isMarked && pieces.length === 0 && count === rest.length;
    const isEnough = isWhole || count >= FEWEST_WORDS_IN_A_PIECE;
    const places = opening(count).filter((span) => isEnough || fillsBlock(page, span));
    if (places.length === 0) return null;
    pieces.push(places);
    rest = rest.slice(count);
  }
  return pieces;
}

/** One place for each piece, as close to the rarest piece as they come. */
function closestPlaces(pieces: Span[][]): Span[] {
  const rarest = pieces.reduce((least, each) => (each.length < least.length ? each : least));
  const choices = rarest.map(([at]) =>
    pieces.map((places) => best(places, ([start]) => -Math.abs(start - at))),
  );
  const lengths = choices.map((places) => lengthOf(extentOf(places)));
  return itemAt(choices, lengths.indexOf(Math.min(...lengths)));
}

function extentOf(spans: Span[]): Span {
  return [Math.min(...spans.map(([start]) => start)), Math.max(...spans.map(([, end]) => end))];
}

function lengthOf([start, end]: Span): number {
  return end - start;
}

function unstitch(page: Page, written: string, preference: Preference): Quote | null {
  const stretches = written.split(MARKED_GAP);
  const pieces: Span[][] = [];
  for (const stretch of stretches) {
    const found = piecesOf(page, stretch, stretches.length > 1);
    if (found === null) return null;
    pieces.push(...found);
  }
  if (pieces.length === 0 || pieces.length > MOST_PIECES) return null;

  const places = closestPlaces(pieces);
  const whole = extentOf(places);
  const quoted = places.reduce((sum, span) => sum + lengthOf(span), 0);
  if (lengthOf(whole) - quoted <= MOST_PUT_BACK) {
    return { ...passageAt(page, whole), repair: "joined" };
  }
  // A headline and a testimonial far below it. One is kept, and step 4 reads what lies between.
  const longestFirst = places.toSorted((first, second) => lengthOf(second) - lengthOf(first));
  return { ...passageAt(page, best(longestFirst, preference)), repair: "narrowed" };
}

/** Null if any of the words are not the page's, in runs as the page has them. */
export function repairQuote(page: Page, written: string, preference: Preference): Quote | null {
  if (page.document.text === "" || countWords(written) === 0) return null;
  const places = placesOf(page, written);
  if (places.length === 0) return unstitch(page, written, preference);
  return { ...passageAt(page, best(places, preference)), repair: null };
}

/** Only to explain a rejection. */
export function nearMissOf({ index }: Page, written: string): NearMiss["nearest"] | null {
  return findNearest(index, written, parseLocator(""), ANY_QUOTE)?.nearest ?? null;
}
