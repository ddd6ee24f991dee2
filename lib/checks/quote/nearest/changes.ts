import {
  areOpposites,
  findCues,
  isListed,
  isNegation,
  isNumber,
  positiveOf,
  vocabularyOf,
  type WordList,
} from "@/lib/checks/meaning/lexicon";
import type { Change } from "@/lib/checks/quote/result";
import type { Token } from "@/lib/text/tokens";

/** One side of a difference: the words that differ, and those before and after them. */
export interface Side {
  words: Token[];
  before: Token[];
  after: Token[];
  opensSentence: boolean;
}

const SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(
  " ",
);

const HEDGES: WordList[] = [
  "weakModals",
  "mildModals",
  "strongModals",
  "qualifiers",
  "certainties",
  "bounds",
];
const HEDGE_WORDS = vocabularyOf(HEDGES);

/** Names what differs where the quote has one run of words and the source another. */
export function nameChanges(quote: Side, source: Side): Change[] {
  const [written, original] = [lettersOf(quote), lettersOf(source)];
  if (written === original && !/\d/.test(written)) {
    return ["punctuation"];
  }

  const changes: Change[] = [];
  const negationChanged = differ(quote, source, negationsOf) || hasOpposites(quote, source);
  // "never" for "always" is one change, and the negation is the graver name for it.
  const isOneWord = quote.words.length === 1 && source.words.length === 1;
  if (numbersDiffer(quote, source)) changes.push("number");
  if (negationChanged) changes.push("negation");
  if (differ(quote, source, hedgesOf) && !(negationChanged && isOneWord)) changes.push("hedge");
  if (changes.length === 0 && differ(quote, source, namesOf)) changes.push("name");
  return changes.length > 0 ? changes : ["wording"];
}

function lettersOf({ words }: Side): string {
  return words.reduce((letters, { key }) => letters + key, "").replaceAll("'", "");
}

function differ(quote: Side, source: Side, valuesOf: (side: Side) => string[]): boolean {
  const written = valuesOf(quote);
  const original = valuesOf(source);
  return written.length !== original.length || written.some((value, at) => value !== original[at]);
}

function negationsOf({ words }: Side): string[] {
  return words.filter(isNegation).map(({ key }) => (key === "never" ? key : "not"));
}

function hasOpposites(quote: Side, source: Side): boolean {
  return quote.words.some(({ key }) => source.words.some((other) => areOpposites(key, other.key)));
}

function hedgesOf({ words, before, after }: Side): string[] {
  if (!words.some(({ key }) => HEDGE_WORDS.has(positiveOf(key)))) return [];
  const tokens = [...before, ...words, ...after];
  const cues = findCues(tokens, HEDGES);
  const isHedge = (_: Token, index: number): boolean =>
    cues.some(({ first, last }) => first <= before.length + index && before.length + index <= last);
  return words.filter(isHedge).map(({ key }) => positiveOf(key));
}

function namesOf({ words, opensSentence }: Side): string[] {
  const isName = ({ text }: Token, index: number): boolean => {
    if (/^[a-z]|^I(?:$|['’])/.test(text) || !/^\p{Lu}/u.test(text)) return false;
    return index > 0 || !opensSentence || !isListed("commonOpeners", text.toLowerCase());
  };
  return words.filter(isName).map(({ key }) => key);
}

function numbersDiffer(quote: Side, source: Side): boolean {
  const [written, original] = [amountsOf(quote), amountsOf(source)];
  if (written.length + original.length === 0) return false;
  // "one" and "first" are as often a pronoun or an adverb, unless a number stands against them.
  const isVague = [...written, ...original].every((amount) => /^(?:one|first)$/.test(amount));
  if (isVague && (written.length === 0 || original.length === 0)) return false;
  return written.map(valueOf).join(" ") !== original.map(valueOf).join(" ");
}

/** The numbers, and the units that follow a number. */
function amountsOf({ words, before }: Side): string[] {
  const amounts: string[] = [];
  let previous = before.at(-1);
  for (const token of words) {
    const { key } = token;
    if (isNumber(token)) {
      amounts.push(...(key.endsWith("%") ? [key.slice(0, -1), "percent"] : [key]));
    } else if (previous && isNumber(previous)) {
      const unit = isListed("units", key) ? key : key.replace(/s$/, "");
      if (isListed("units", unit)) amounts.push(unit);
    }
    previous = token;
  }
  return amounts;
}

function valueOf(amount: string): string {
  const small = SMALL_NUMBERS.indexOf(amount);
  return small >= 0 ? String(small) : amount.replace(/,(?=\d{3}(?!\d))/g, "");
}
