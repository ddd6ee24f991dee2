// A PDF holds glyphs as they stand on the page. Hebrew and Arabic must be put back as they are typed.
import type { Word } from "@/lib/documents/pdf/layout";
import { itemAt } from "@/lib/text/item-at";

type Direction = "right-to-left" | "left-to-right" | "number" | "neutral";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const SHAPED = /[\ufb50-\ufdff\ufe70-\ufefc]/;
const NON_JOINER = "\u200c";
/** Arabic letters that never join the letter after them. */
const NEVER_JOINS_ON =
  /[\u0621-\u0625\u0627\u0629\u062f-\u0632\u0648\u0671-\u0677\u0688-\u0699\u06c0\u06c3-\u06cb\u06d2\u06d3\u06d5]/;
const BRACKETS = ["()", "[]", "{}", "«»"];

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

export function directionOf(text: string): Direction {
  if (/^\p{Nd}/u.test(text)) return "number";
  if (!/^[\p{L}\p{M}]/u.test(text)) return "neutral";
  return hasRightToLeft(text) ? "right-to-left" : "left-to-right";
}

/** Spells a right-to-left word from its glyphs, which are given from left to right. */
export function typedSpelling(glyphs: string[]): string {
  const typed = glyphs.toReversed();
  // Shaped letters show where the writer kept two letters of one word apart, as Persian does.
  const isShaped = typed.some((glyph) => SHAPED.test(glyph));
  const letters = typed.map((glyph, index) => {
    const isKeptApart = isShaped && index < typed.length - 1 && declinesToJoin(glyph);
    return glyph.normalize("NFKC") + (isKeptApart ? NON_JOINER : "");
  });
  return letters.join("");
}

/** Unicode lists a letter's forms in a row: alone, final, and then the two that join on. */
function declinesToJoin(glyph: string): boolean {
  const plain = (code: number): string => String.fromCharCode(code).normalize("NFKC");
  const code = glyph.charCodeAt(0);
  if (plain(code).length > 1 || NEVER_JOINS_ON.test(plain(code)) || code === 0x640) return false;
  return !SHAPED.test(glyph) || plain(code - 2) !== plain(code);
}

/** Puts a line's words, given from left to right, in the order in which they are read. */
export function inReadingOrder(words: Word[], isRightToLeftPage: boolean): Word[] {
  if (!isRightToLeftPage && !words.some(({ text }) => hasRightToLeft(text))) return words;
  const directions = words.map(({ text }) => directionOf(text));
  if (!directions.includes("right-to-left")) return words;

  const backward = resolveDirections(words, directions, isRightToLeftPage);
  const order: number[] = [];
  for (let start = 0, end = 0; start < words.length; start = end) {
    while (end < words.length && backward[end] === backward[start]) end++;
    const run = Array.from({ length: end - start }, (_, index) => start + index);
    if (backward[start]) run.reverse();
    if (isRightToLeftPage) order.unshift(...run);
    else order.push(...run);
  }
  const ordered = order.map((at, index) => {
    const previous = order[index - 1] ?? at;
    return {
      ...itemAt(words, at),
      gap: gapBetween(words, backward, previous, at, isRightToLeftPage),
    };
  });
  return ordered.map((word, index) =>
    backward[itemAt(order, index)] ? facingInward(word, ordered[index + 1]) : word,
  );
}

/** For each word, whether it is part of a stretch that is read from right to left. */
function resolveDirections(
  words: Word[],
  directions: Direction[],
  isRightToLeftPage: boolean,
): boolean[] {
  const isStrong = (direction: Direction): boolean =>
    direction !== "neutral" && direction !== "number";
  return directions.map((direction, index) => {
    if (isStrong(direction)) return direction === "right-to-left";
    const before = directions.slice(0, index).findLast(isStrong);
    const after = directions.slice(index + 1).find(isStrong);
    if (before === after) return before === "right-to-left";
    // A number stays with the Latin word that it follows, as in "Windows 11".
    const followsLatin = direction === "number" && directions[index - 1] === "left-to-right";
    const isAttached =
      words[index]?.gap === "none" &&
      directions[index + 1] === "number" &&
      directions[index - 1] === "left-to-right";
    return isRightToLeftPage && !followsLatin && !isAttached;
  });
}

/** Each word knows the gap on its left. At a turn, the gap is at the edge of the stretch entered. */
function gapBetween(
  words: Word[],
  backward: boolean[],
  from: number,
  to: number,
  isRightToLeftPage: boolean,
): Word["gap"] {
  if (backward[from] === backward[to]) return itemAt(words, Math.max(from, to)).gap;
  let edge = isRightToLeftPage ? from : to;
  while (edge > 0 && backward[edge - 1] === backward[edge]) edge--;
  return itemAt(words, edge).gap;
}

/** Files differ on whether a bracket is stored as typed or as shown, but it always hugs its words. */
function facingInward(word: Word, next: Word | undefined): Word {
  const pair = BRACKETS.find((brackets) => brackets.includes(word.text) && word.text.length === 1);
  if (!pair) return word;
  const hugsNext =
    next?.gap === "none" && (directionOf(next.text) !== "neutral" || word.gap !== "none");
  return { ...word, text: pair.charAt(hugsNext ? 0 : 1) };
}
