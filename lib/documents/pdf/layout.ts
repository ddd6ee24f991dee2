// What a page is taken apart into, from the smallest unit up. Positions are in points, on the page
// turned so that the text in question runs across it.
import type { Box } from "@/lib/documents/pdf/geometry";
import { commonest } from "@/lib/documents/pdf/tally";

export interface Glyph {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  isBold: boolean;
}

export interface Word extends Glyph {
  /** What parts it from the word before: a space, only room that may be one, or nothing. */
  gap: "space" | "room" | "none";
  isRaised?: boolean;
  /** The mark of a footnote or citation that is printed after it. */
  mark?: string;
}

/** Words on one baseline: a whole line, or the part of one that was drawn in one go. */
export interface Line extends Box {
  words: Word[];
  baseline: number;
  size: number;
  /** How many degrees clockwise the text is turned. */
  angle: number;
  /** Where its first and last parts come in the order in which the page is drawn. */
  drawn: [first: number, last: number];
}

/** A paragraph, or as much of one as lies in one column. */
export interface Paragraph extends Box {
  lines: Line[];
  size: number;
  /** Counted from 0. */
  page: number;
  /** It goes on from the paragraph before, after a column or page break. */
  continues?: boolean;
}

/** The type that most of a document is set in. */
export interface BodyStyle {
  size: number;
  /** From one baseline to the next, in multiples of the size. */
  leading: number;
  isRightToLeft: boolean;
}

/** How far letters reach above and below the baseline in common fonts, as shares of the size. */
export const ASCENT = 0.8;
const DESCENT = 0.2;

export function lineOf(words: Word[], angle: number, drawn: Line["drawn"]): Line {
  const size =
    commonest(
      words,
      (word) => word.size,
      ({ text }) => text.length,
    ) ?? 0;
  const baseline = words.find((word) => word.size === size)?.baseline ?? 0;
  const [top, bottom] = [baseline - ASCENT * size, baseline + DESCENT * size];
  const left = words.reduce((least, word) => Math.min(least, word.left), Infinity);
  const right = words.reduce((most, word) => Math.max(most, word.right), -Infinity);
  return { left, top, right, bottom, words, baseline, size, angle, drawn };
}

export function textOf({ words }: Pick<Line, "words">): string {
  return words
    .map(({ text, gap }, index) => (index > 0 && gap !== "none" ? ` ${text}` : text))
    .join("");
}

export function paragraphText({ lines }: Paragraph): string {
  return lines.map(textOf).join(" ");
}

/** Type sizes in use are a tenth or more apart; smaller differences are rounding. */
export function isSameSize(first: number, second: number): boolean {
  return Math.abs(first - second) <= 0.07 * Math.max(first, second);
}

export function isBold({ words }: Line): boolean {
  return (
    words.every((word) => word.isBold || !/\p{L}/u.test(word.text)) &&
    words.some((word) => word.isBold)
  );
}

export function endsSentence(text: string): boolean {
  return (
    /[.!?:。！？؟।]["'”’»)）」』]*[\d⁰¹²³⁴-⁹]{0,3}$/u.test(text.slice(-12)) &&
    !/\d\.\d+$/.test(text.slice(-12))
  );
}
