import { NUMBER_WORDS } from "@/lib/checks/distillate/number-words";
import { isAscii, UNSPACED } from "@/lib/text/characters";
import { foldText } from "@/lib/text/fold";
import { rememberingShort } from "@/lib/text/remember";
import { LIGHT_WORDS, MONTHS, STOP_WORDS, WORD_FORMS } from "./english";

const TOKEN = new RegExp(
  String.raw`((?:(?=\p{L})[${UNSPACED}]\p{M}*)+)|(\d+(?:[.,]\d+)*)(?:(?:st|nd|rd|th)\b)?|(?:(?![${UNSPACED}])[\p{L}\p{M}])+`,
  "gu",
);
const ISO_DATE = /\b(\d{4})-(0[1-9]|1[0-2])-(\d\d)(?!\d)/g;
/** The verb goes too: it is always a stop word. */
const CONTRACTED_NOT = /\b(?:[a-z]{2,6}n't|cannot)\b/g;
const ENDING = /(?:ings?|edly|ed|ions?|ly|es|(?<![su])s|e)$/;
const SHORTEST_STEM = 3;

const { ones, tens, ordinals } = NUMBER_WORDS;
const PLAIN_FORMS = new Map<string, string>([
  ...WORD_FORMS.flatMap(([plain = "", ...forms]) => forms.map((form) => [form, plain] as const)),
  ...ones.map((word, at) => [word, String(at)] as const),
  ...tens.map((word, at) => [word, String(20 + 10 * at)] as const),
  ...ordinals.map((word, at) => [word, String(at + 1)] as const),
]);

/** Enough to bring "plant", "plants", "planted" and "planting" together. */
const stem = rememberingShort((word: string): string => {
  const regular = (PLAIN_FORMS.get(word) ?? word).replace(/(?<=..)ie[sd]$/, "y");
  const stripped = regular.replace(ENDING, "");
  const root = stripped.length >= SHORTEST_STEM ? stripped : regular.replace(/(?<=...)s$/, "");
  return root.replace(/(?<=..)([a-z])\1$/, "$1");
});

/** Overlapping pairs of characters stand in for the words of a script without spaces. */
function pairsOf(run: string): string[] {
  const characters = Array.from(run);
  if (characters.length === 1) return characters;
  return characters.slice(1).map((character, at) => `${characters[at]}${character}`);
}

function withoutCaseOrAccents(text: string): string {
  const folded = foldText(text, true);
  if (isAscii(folded)) return folded;
  return folded
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
}

/** The words that carry a text's meaning, in the form in which they are compared. */
export function termsOf(text: string): string[] {
  const plain = withoutCaseOrAccents(text)
    .replace(ISO_DATE, (_, year, month, day) => `${day} ${MONTHS[Number(month) - 1]} ${year} `)
    .replace(CONTRACTED_NOT, " not")
    .replace(/%|\bper cent\b/g, " percent ");
  const terms: string[] = [];
  for (let match = TOKEN.exec(plain); match; match = TOKEN.exec(plain)) {
    const { 0: token, 1: unspacedRun, 2: digits } = match;
    if (unspacedRun !== undefined) for (const pair of pairsOf(unspacedRun)) terms.push(pair);
    else if (digits !== undefined) terms.push(digits.replace(/,(?=\d{3}\b)|^0+(?=\d)/g, ""));
    else if (!STOP_WORDS.has(token)) terms.push(stem(token));
  }
  return terms;
}

const LIGHT_TERMS = new Set(LIGHT_WORDS.map(stem));

export function isLight(term: string): boolean {
  return LIGHT_TERMS.has(term);
}
