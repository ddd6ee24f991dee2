import {
  APOSTROPHES,
  GLYPH_CODE,
  HYPHENS,
  UNSPACED,
  withoutInvisibles,
} from "@/lib/text/characters";
import type { Span } from "@/lib/text/span";

const CONTEXT = 24;

// Each rule below is tested on the characters round a cut, after `shapeOf` has reduced them to
// "a" (a small or caseless letter), "A", "0", "^" (a raised digit) and plain punctuation.
const WORD = "[aA0_]";
const BREAK = "(?:[ ]*\\n[ ]*)?";

/** What stands before a cut and what stands after it, when the cut is inside something. */
const INSIDE: [before: string, after: string][] = [
  ["[aA0]_*", "_*[aA0]"],
  // Compounds and ranges, on one line or two.
  [`[aA0%]`, `-${BREAK}[aA0$]`],
  [`[aA0%]-${BREAK}`, `${BREAK}[aA0$]`],
  // Units and names of files: mg/kg, notes.txt.
  [WORD, `/${WORD}|\\.a`],
  [`${WORD}/`, WORD],
  [`${WORD}\\.`, "a"],
  ["A", "\\+\\+|#"],
  // Numbers, with their separators, signs and powers.
  ["0", "[.,:'*×~<]0|~?%|-?\\^|\\$"],
  ["0[.,:'*×~]", "0"],
  ["(?:^|[^aA0.])\\.", "0"],
  ["(?:^|[^-])[-+]|[<$]", "[$.]?0"],
  ["%", "[aA]"],
  ["\\^", "\\^"],
  // A raised digit after a short word is a power (m²); after a longer one it is a footnote.
  ["(?:^|[^aA])[aA]{1,2}", "-?\\^"],
];

const RULES = INSIDE.map(([before, after]) => ({
  before: new RegExp(`(?:${before})$`),
  after: new RegExp(`^(?:${after})`),
}));

const SHAPES: [pattern: RegExp, shape: string][] = [
  [new RegExp(GLYPH_CODE, "g"), "a"],
  [new RegExp(`[${UNSPACED}]`, "gu"), "。"],
  [/[¹²³⁰⁴-⁹]/g, "^"],
  [new RegExp(`[${APOSTROPHES}]`, "gu"), "'"],
  [/[\p{Ll}\p{Lo}\p{Lm}\p{M}]/gu, "a"],
  [/[\p{Lu}\p{Lt}]/gu, "A"],
  [/\p{N}/gu, "0"],
  [new RegExp(`[${HYPHENS}⁻]`, "gu"), "-"],
  [/[٫٬．⁄]/g, "."],
  [/[%‰°％٪℃℉]/g, "%"],
  [/\p{Sc}/gu, "$"],
  [/[<>]=|[<>≤≥≦≧⩽⩾±≈~∼]/g, "<"],
  // The spaces that group digits, which an ordinary space is not taken to do.
  [/(?<=0)[\u00a0\u2007\u2009\u202f]|^[\u00a0\u2007\u2009\u202f](?=000)/g, "~"],
  [/\r\n?/g, "\n"],
];

const POSSESSIVE = new RegExp(`^[${APOSTROPHES}][sS](?![\\p{L}\\p{N}])`, "u");
const ELISION = new RegExp(`(?:^|[^\\p{L}])(?:[lLd]|[qQ]u)[${APOSTROPHES}]$`, "u");

/** Whether a cut at `offset` falls inside a word, a compound or a number of the unfolded text. */
export function splitsWord(text: string, offset: number): boolean {
  if (offset <= 0 || offset >= text.length) return false;
  if (isBesidePlainSpace(text, offset)) return false;
  if (/^[\udc00-\udfff]/.test(text.charAt(offset))) return true;

  const before = visible(text.slice(Math.max(0, offset - CONTEXT), offset));
  const after = visible(text.slice(offset, offset + CONTEXT));
  if (/^\p{M}/u.test(after)) return true;
  const [shapeBefore, shapeAfter] = [shapeOf(before), shapeOf(after)];

  if (/[aA0]$/.test(shapeBefore) && /^'[aA]/.test(shapeAfter)) return !POSSESSIVE.test(after);
  if (/[aA0]'$/.test(shapeBefore) && /^[aA]/.test(shapeAfter)) return !ELISION.test(before);
  return RULES.some((rule) => rule.after.test(shapeAfter) && rule.before.test(shapeBefore));
}

/** Widens a span until neither end is inside a word. */
export function snapToWords(text: string, [start, end]: Span): Span {
  // Far longer than any word, and short enough that a line of one letter costs nothing.
  const reach = 200;
  const [earliest, latest] = [start - reach, end + reach];
  while (start > earliest && splitsWord(text, start)) start--;
  while (end < latest && splitsWord(text, end)) end++;
  return [start, end];
}

/** Nearly every cut is here, and needs no rule: white space that follows a letter or a stop. */
function isBesidePlainSpace(text: string, offset: number): boolean {
  const around = text.slice(Math.max(0, offset - 2), offset + 1).padStart(3, "\n");
  return /[\w.,;:!?][ \n]|^\n\n/.test(around);
}

function visible(text: string): string {
  return withoutInvisibles(text.replace(/\u00ad(?=[ \r]*\n)/g, "-")).replace(/[`\u0640]/g, "");
}

function shapeOf(text: string): string {
  return SHAPES.reduce((shape, [pattern, symbol]) => shape.replace(pattern, () => symbol), text);
}
