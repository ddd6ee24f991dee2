import type { Span } from "@/lib/text/span";

const LONGEST_HALF = 40;
/** Shorter words, such as "in" and "be", are as often a syllable. */
const SHORTEST_PART = 4;

/**
 * Whether the hyphen at a line end belongs to a compound, as in "long-term", and does not only
 * break a word. There is no dictionary: `hasWord` says what the source itself has on one line.
 */
export function isCompoundAt(
  text: string,
  [start, end]: Span,
  hasWord: (word: string) => boolean,
): boolean {
  if (text[start] === "\u00ad") return false;
  const head = /\p{L}+$/u.exec(text.slice(Math.max(0, start - LONGEST_HALF), start))?.[0] ?? "";
  const tail = /^\p{L}+/u.exec(text.slice(end, end + LONGEST_HALF))?.[0] ?? "";
  if (/^\p{Lu}/u.test(tail) && /\p{Ll}$/u.test(head)) return true;
  if (hasWord(`${head}-${tail}`)) return true;
  // Typesetters break "state-of-the-art" only at its own hyphens.
  const isInChain =
    text[start - head.length - 1] === "-" ||
    /^-\S/.test(text.slice(end + tail.length, end + tail.length + 2));
  if (isInChain) return !hasWord(head + tail);
  const areWords = [head, tail].every((half) => half.length >= SHORTEST_PART && hasWord(half));
  return areWords && !hasWord(head + tail);
}

/**
 * What stands in place of a hyphen that only broke a word. Persian is broken only where its letters
 * do not join, and with nothing between them they would.
 */
export function jointAt(text: string, hyphen: number): string {
  return /[\u0600-\u06ff]/.test(text.charAt(hyphen - 1)) ? "\u200c" : "";
}
