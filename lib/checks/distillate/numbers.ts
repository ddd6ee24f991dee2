import { NUMBER_WORDS } from "./number-words";

/** A number as it is written, with each value that it could have: "1,200" is 1200 or 1.2. */
export interface Mention {
  written: string;
  values: number[];
}

const { ones, tens, ordinals, implied } = NUMBER_WORDS;
const MULTIPLIERS = new Map<string, number>(Object.entries(NUMBER_WORDS.multipliers));
const WORD_VALUES = new Map<string, number>([
  ...ones.map((word, at) => [word, at] as const),
  ...tens.map((word, at) => [word, 20 + 10 * at] as const),
]);
const IMPLIED_VALUES = [
  ...ordinals.map((word, at) => [word, at + 1] as const),
  ...implied.flatMap(([words, values]) =>
    words.split(" ").flatMap((word) => values.map((value) => [word, value] as const)),
  ),
];

const LONG_MULTIPLIERS = [...MULTIPLIERS.keys()].filter((word) => word.length > 2).join("|");
const WORD = `(?:${[...WORD_VALUES.keys()].join("|")}|${LONG_MULTIPLIERS})\\b`;
const DIGITS = String.raw`\d{1,3}(?:[ '’]\d{3}(?!\d))+(?:[.,]\d+)?|\d+(?:[.,]\d+)*|(?<![\w.])\.\d+`;
const MENTION = new RegExp(
  `(${DIGITS})(?: ?(${[...MULTIPLIERS.keys()].join("|")})\\b)?|\\b${WORD}(?:(?:[ -]|(?<=hundred|thousand) and )${WORD}){0,8}`,
  "g",
);
/** Arabic, Persian and Devanagari digits. Each set's zero has a code that this table gives. */
const OTHER_DIGITS = /[\u0660-\u0669\u06f0-\u06f9\u0966-\u096f]/g;
const OTHER_ZEROS = [0x966, 0x6f0, 0x660];

function plainDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  return String(code - (OTHER_ZEROS.find((zero) => zero <= code) ?? code));
}

function normalised(text: string): string {
  return text
    .replace(/[²³¹⁰-⁹]+/g, " $&")
    .normalize("NFKC")
    .replace(OTHER_DIGITS, plainDigit)
    .replace(/\s+/g, " ")
    .toLowerCase();
}

function digitValues(digits: string): number[] {
  const joined = digits.replace(/[ '’]/g, "");
  const values: number[] = [];
  if (/^(?:\d{1,3}(?:,\d{2,3})*,\d{3}|\d*)(?:\.\d+)?$/.test(joined)) {
    values.push(Number(joined.replaceAll(",", "")));
  }
  if (/^(?:[1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:,\d+)?$/.test(joined)) {
    values.push(Number(joined.replaceAll(".", "").replace(",", ".")));
  }
  // A version or a date with points, or a list with no spaces.
  return values.length > 0 ? values : joined.split(/[.,]/).map(Number);
}

function wordsValue(words: string[]): number {
  let total = 0;
  let group = 0;
  for (const word of words) {
    const multiplier = MULTIPLIERS.get(word);
    group = multiplier ? (group || 1) * multiplier : group + (WORD_VALUES.get(word) ?? 0);
    if (multiplier && multiplier >= 1000) [total, group] = [total + group, 0];
  }
  return total + group;
}

function mentionOf([written, digits, suffix = ""]: RegExpExecArray): Mention {
  if (digits === undefined) return { written, values: [wordsValue(written.split(/[ -]/))] };
  const bare = digitValues(digits);
  const multiplier = MULTIPLIERS.get(suffix) ?? 1;
  const scaled = bare.map((value) => Number((value * multiplier).toPrecision(15)));
  // "5 m" may be five metres, but "5 million" is never five.
  return { written, values: suffix.length > 2 ? scaled : [...bare, ...scaled] };
}

/** The numbers that a text states, in digits or in words. Signs are not read. */
export function mentionsIn(text: string): Mention[] {
  return Array.from(normalised(text).matchAll(MENTION), mentionOf);
}

/** Every value that a passage could be said to give, read generously. */
export function valuesIn(passage: string): Set<number> {
  const text = normalised(passage);
  const values = new Set<number>();
  for (const match of text.matchAll(MENTION)) {
    // "In 2019 300 beds", "two three-year trials" and "2 to 3 million" also state their parts.
    const parts = match[0].split(/[ -]/).flatMap((part) => [...part.matchAll(MENTION)]);
    for (const stated of [match, ...parts]) {
      for (const value of mentionOf(stated).values) values.add(value);
    }
  }
  const words = new Set(text.match(/[a-z]+/g));
  for (const [word, value] of IMPLIED_VALUES) if (words.has(word)) values.add(value);
  return values;
}
