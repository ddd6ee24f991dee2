import { ENGLISH } from "@/lib/checks/meaning/english";
import { itemAt } from "@/lib/text/item-at";
import type { Token } from "@/lib/text/tokens";

export type WordList = keyof typeof ENGLISH;

/** A phrase of a list, as indexes into the tokens that were searched. */
export interface Cue {
  first: number;
  last: number;
}

const ANY_NUMBER = "#";
const IRREGULAR_NEGATIVES = new Map([
  ["cannot", "can"],
  ["can't", "can"],
  ["won't", "will"],
  ["shan't", "shall"],
]);

function entriesOf(list: WordList): string[] {
  return ENGLISH[list].split(/\s*,\s*/);
}

function byFirstWord(list: WordList): Map<string, string[][]> {
  const phrases = new Map<string, string[][]>();
  for (const words of entriesOf(list).map((entry) => entry.split(" "))) {
    phrases.set(itemAt(words, 0), [...(phrases.get(itemAt(words, 0)) ?? []), words]);
  }
  return phrases;
}

const PHRASES = Object.fromEntries(
  (Object.keys(ENGLISH) as WordList[]).map((list) => [list, byFirstWord(list)]),
) as Record<WordList, Map<string, string[][]>>;

export function isListed(list: WordList, key: string): boolean {
  return PHRASES[list].get(key)?.some((phrase) => phrase.length === 1) ?? false;
}

/** Every word of the lists' phrases, for ruling out most tokens before looking for cues. */
export function vocabularyOf(lists: WordList[]): Set<string> {
  return new Set(lists.flatMap(entriesOf).flatMap((entry) => entry.split(" ")));
}

/** Every phrase of the lists that occurs among the tokens. */
export function findCues(tokens: Token[], lists: WordList[]): Cue[] {
  const cues: Cue[] = [];
  for (const list of lists) {
    const phrases = PHRASES[list];
    const afterNumber = phrases.get(ANY_NUMBER);
    tokens.forEach((token, first) => {
      const byNumber = afterNumber !== undefined && isNumber(token);
      const candidates = byNumber ? afterNumber : phrases.get(positiveOf(token.key));
      if (!candidates || isMonthOfMay(tokens, first)) return;
      for (const phrase of candidates) {
        if (!continuesWith(tokens, first, phrase)) continue;
        // The number belongs to the quote, and only the words round it are the cue.
        const last = first + phrase.length - (phrase.at(-1) === ANY_NUMBER ? 2 : 1);
        cues.push({ first: byNumber ? first + 1 : first, last });
      }
    });
  }
  return cues;
}

/** Negations, contracted ones among them, but not those in phrases such as "not only". */
export function findNegations(tokens: Token[]): Cue[] {
  const negations = tokens.flatMap((token, index) =>
    isNegation(token) && !isNumberSign(tokens, index) ? [{ first: index, last: index }] : [],
  );
  return except(negations, tokens, "notNegations");
}

/** The cues that are not part of a phrase in `list`. */
export function except(cues: Cue[], tokens: Token[], list: WordList): Cue[] {
  if (cues.length === 0) return cues;
  const exceptions = findCues(tokens, [list]);
  return cues.filter(
    (cue) => !exceptions.some(({ first, last }) => first <= cue.first && cue.last <= last),
  );
}

/** Whether the cue comes first among the tokens, or after only a word such as "However". */
export function opensSentence(tokens: Token[], { first }: Cue): boolean {
  return first === 0 || (first === 1 && isListed("connectives", itemAt(tokens, 0).key));
}

export function isNegation({ key }: Token): boolean {
  return positiveOf(key) !== key || isListed("negations", key);
}

/** "can" for "can't" and "is" for "isn't". Any other word comes back as it is. */
export function positiveOf(key: string): string {
  if (key[key.length - 1] !== "t") return key;
  return IRREGULAR_NEGATIVES.get(key) ?? (key.endsWith("n't") ? key.slice(0, -3) : key);
}

export function isNumber(token: Token): boolean {
  const { key, text } = token;
  if (isPlainWord(token)) return isListed("numberWords", key);
  if (/^[^a-z]*[\d¹²³¼-¾\u0660-\u0669\u06f0-\u06f9\u0966-\u096f⁰-⁹⅐-⅞]/.test(key)) return true;
  if (/^[〇一二三四五六七八九十百千万億亿]$/.test(key) || isListed("numberWords", key)) return true;
  const parts = text.toLowerCase().split("-");
  return parts.length > 1 && isListed("numberWords", itemAt(parts, 0));
}

/** Whether one word is the other with a prefix or suffix that turns it into its opposite. */
export function areOpposites(first: string, second: string): boolean {
  const [short, long] = first.length < second.length ? [first, second] : [second, first];
  if (short.length < 3 || isListed("falsePrefixed", long)) return false;
  if (long.endsWith("less") && short === `${long.slice(0, -4)}ful`) return true;
  return long.endsWith(short) && isListed("negatingPrefixes", long.slice(0, -short.length));
}

/** Such a word is a number only if it is listed as one. */
function isPlainWord({ text }: Token): boolean {
  return /^[A-Za-z]+$/.test(text);
}

function continuesWith(tokens: Token[], first: number, phrase: string[]): boolean {
  return phrase.every((word, index) => {
    const token = tokens[first + index];
    if (index === 0) return true;
    return token !== undefined && (word === ANY_NUMBER ? isNumber(token) : token.key === word);
  });
}

function isMonthOfMay(tokens: Token[], index: number): boolean {
  if (tokens[index]?.text !== "May") return false;
  return index > 0 || /^\d/.test(tokens[index + 1]?.text ?? "");
}

/** "No. 5" */
function isNumberSign(tokens: Token[], index: number): boolean {
  const [token, next] = [tokens[index], tokens[index + 1]];
  return token?.text === "No" && next !== undefined && /^\d/.test(next.text);
}
