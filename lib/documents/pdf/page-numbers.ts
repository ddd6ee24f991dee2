import { type Line, textOf } from "@/lib/documents/pdf/layout";

/** Something in a page's margin that could be its number: "12", "iv", "3-4" or "A-2". */
export interface Numeral {
  written: string;
  /** What the numbers of one run of pages have in common, such as a chapter's "3-". */
  series: string;
  value: number;
}

const NUMERAL = /^(?:((?:[A-Z]{1,2}|\d{1,2})-|[A-Z])?(\d{1,6})|([ivxl]{1,7}|[IVXL]{1,7}))$/;
const ROMAN_VALUES: Record<string, number> = { i: 1, v: 5, x: 10, l: 50 };
/** The zeros of the Arabic, Persian, Devanagari and full-width digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0xff10];

/** The numerals at either end of a piece of a line, or after the word "page". */
export function numeralsIn(piece: Line): Numeral[] {
  const text = plainNumerals(textOf(piece)).replace(/(?<=\d) ?(?:of|\/) ?\d+$/, "");
  const words = text.replace(/^[-[( ]+|[-\]) ]+$/g, "").split(/[ |]+/);
  const afterPage = /\b(?:page|p\.) ?(\S+)/i.exec(text)?.[1];
  return [...new Set([afterPage, words[0], words.at(-1)])].flatMap(
    (word) => parseNumeral(word ?? "") ?? [],
  );
}

export function isOnlyPageNumber(text: string): boolean {
  const bare = plainNumerals(text).replace(
    /^(?:page )?[-[( ]*|(?: ?(?:of|\/) ?\d+)?[-\]) ]*$/gi,
    "",
  );
  return parseNumeral(bare) !== null;
}

/** Whether `second` is the number that the page `distance` after that of `first` would bear. */
export function areInStep(first: Numeral, second: Numeral, distance: number): boolean {
  return first.series === second.series && second.value - first.value === distance;
}

/** Gives a page that bears no number, as a chapter's first often does, the one that the next implies. */
export function withImpliedNumbers(printed: (Numeral | undefined)[]): (string | undefined)[] {
  return printed.map((numeral, page) => {
    if (numeral) return numeral.written;
    const [before, after] = [printed[page - 1], printed[page + 1]];
    if (!after || after.series === "roman" || after.value <= 1) return undefined;
    if (before?.series === after.series && !areInStep(before, after, 2)) return undefined;
    return `${after.series}${after.value - 1}`;
  });
}

function plainNumerals(text: string): string {
  return text
    .slice(0, 300)
    .replace(/\p{Pd}|−/gu, "-")
    .replace(/[^\P{Nd}0-9]/gu, (digit) => {
      const code = digit.charCodeAt(0);
      const zero = ZEROS.find((start) => code >= start && code <= start + 9);
      return zero === undefined ? digit : String(code - zero);
    });
}

function parseNumeral(written: string): Numeral | null {
  const [, series = "", digits, roman] = NUMERAL.exec(written) ?? [];
  if (Number(digits) > 0) return { written, series, value: Number(digits) };
  if (!roman) return null;
  const values = Array.from(roman.toLowerCase(), (letter) => ROMAN_VALUES[letter] ?? 0);
  const value = values.reduce(
    (sum, own, at) => sum + (own < (values[at + 1] ?? 0) ? -own : own),
    0,
  );
  return { written, series: "roman", value };
}
