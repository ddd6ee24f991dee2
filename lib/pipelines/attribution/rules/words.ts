import { isListed, verbAt } from "@/lib/pipelines/attribution/rules/lexicon";
import { findQuotations, type Quotation } from "@/lib/pipelines/attribution/rules/quotation-marks";
import { itemAt } from "@/lib/text/item-at";
import { sentenceSpans } from "@/lib/text/sentences";
import type { Span } from "@/lib/text/span";
import { type Token, tokenize } from "@/lib/text/tokens";

/** A word of the narration, or a whole quotation, whose own words are no cue to anything. */
export interface Word extends Token {
  quotation?: Quotation;
  /** What divides it from the word before. */
  pause: "none" | "comma" | "colon" | "semicolon";
}

export interface Sentence {
  span: Span;
  words: Word[];
}

/** In characters. An aside, such as "(Labour)" after a name, is read past. */
export const LONGEST_ASIDE = 80;
const ASIDE = new RegExp(String.raw`\([^()"“]{0,${LONGEST_ASIDE}}\)`, "g");
/** "She's told us" has "she" for its subject. */
const CONTRACTED = /(?<=^(?:i|we|you|he|she|it|they))'(?:s|d|ll|re|ve|m)$/;
const LONGEST_TAG = 8;

function pauseIn(gap: string): Word["pause"] {
  if (gap.includes(";")) return "semicolon";
  if (gap.includes(":")) return "colon";
  return /[,—–]|\s-+\s|--|[.?!]\s*["”’'»]/.test(gap) ? "comma" : "none";
}

function narration(text: string, [start, end]: Span): Token[] {
  const blanked = text.slice(start, end).replace(ASIDE, (aside) => " ".repeat(aside.length));
  return tokenize(blanked).map((token) => ({
    ...token,
    key: token.key.replace(CONTRACTED, ""),
    start: start + token.start,
    end: start + token.end,
  }));
}

function wordsOf(text: string, paragraph: Span, isOpen: boolean): Word[] {
  const parts: Omit<Word, "pause">[][] = [];
  let from = paragraph[0];
  for (const quotation of findQuotations(text, paragraph, isOpen)) {
    const [start, end] = quotation.outer;
    parts.push(narration(text, [from, start]), [
      { start, end, text: text.slice(...quotation.inner), key: '"', quotation },
    ]);
    from = end;
  }
  const words: Omit<Word, "pause">[] = [...parts.flat(), ...narration(text, [from, paragraph[1]])];
  return words.map((word, index) => {
    const previous = words[index - 1];
    // The comma may stand inside the closing mark.
    const gapStart = previous?.quotation ? previous.quotation.inner[1] - 1 : previous?.end;
    const gap = text.slice(gapStart ?? word.start, word.start).replace(ASIDE, "");
    return { ...word, pause: pauseIn(gap) };
  });
}

/** In `"Why?" Okafor asked.`, the question mark ends no sentence. */
function isTagOf(text: string, previous: Word[], words: Word[]): boolean {
  const quotation = previous.at(-1)?.quotation;
  if (!quotation || previous.length > 1 || words.length > LONGEST_TAG) return false;
  if (words.some((word) => word.quotation)) return false;
  const verb = words.findIndex((_, index) => verbAt(words, index)?.form === "past");
  const isAsked = /[?!]/.test(text.charAt(quotation.inner[1] - 1));
  const endsThere = verb === words.length - 1 && text[itemAt(words, -1).end] === ".";
  return (
    verb >= 0 && (endsThere || (isAsked && isListed(words[verb + 1], "prepositions", "times")))
  );
}

/** A paragraph's sentences. One never ends inside a quotation. */
export function sentencesOf(text: string, paragraph: Span, isOpen: boolean): Sentence[] {
  const words = wordsOf(text, paragraph, isOpen);
  const sentences: Sentence[] = [];
  let next = 0;
  for (const [start, end] of sentenceSpans(text, paragraph)) {
    const first = next;
    while (next < words.length && itemAt(words, next).start < end) next++;
    const own = words.slice(first, next);
    const open = sentences.at(-1);
    const isInQuotation = start < (open?.words.at(-1)?.end ?? 0);
    if (open && (isInQuotation || isTagOf(text, open.words, own))) {
      open.words.push(...own);
      open.span[1] = end;
    } else if (own.length > 0) {
      sentences.push({ span: [start, end], words: own });
    }
  }
  return sentences;
}

export function spanOf(words: Token[]): Span {
  return [itemAt(words, 0).start, itemAt(words, -1).end];
}

export function isCapitalised(word: Word | undefined): boolean {
  return word !== undefined && !word.quotation && /^(?:(?:al|el)-)?\p{Lu}/u.test(word.text);
}

/** A quotation, unless its capitals show a title or a nickname. */
export function isSpeech({ quotation, text }: Word): boolean {
  const isCapitals = /^\p{Lu}/u.test(text) && !/(?:^|\s)\p{Ll}{4}|^I\b/u.test(text);
  // "We are in Leeds." has no long word in small letters either.
  const isShortSentence =
    /[.!?。]$/.test(text) && (text.match(/\s\p{Lu}\p{Ll}{3}/gu) ?? []).length < 3;
  const isTitle = isCapitals && !isShortSentence;
  return quotation !== undefined && !isTitle;
}

export function isAdverb(word: Word | undefined): boolean {
  if (word === undefined || word.quotation) return false;
  const endsInLy = /^[a-z]{4,}ly$/.test(word.text) && !/(?:family|assembly|supply)$/.test(word.key);
  return endsInLy || isListed(word, "adverbs");
}

export function isAuxiliary(word: Token | undefined): boolean {
  return isListed(word, "formsOfBe", "formsOfHaveAndDo", "modals") || /n't$/.test(word?.key ?? "");
}

/** A guess from the word's shape, since there is no grammar here. */
export function looksLikeVerb(words: Word[], index: number): boolean {
  const word = itemAt(words, index);
  if (isCapitalised(word) || isListed(words[index - 1], "determiners", "prepositions")) {
    return false;
  }
  if (/^(?:he|she|it|that|there)['’]s$|['’](?:re|ll|ve|d)$/.test(word.text) && !word.quotation) {
    return true;
  }
  if (isAuxiliary(word) || isListed(word, "irregularPasts")) return true;
  return /^[a-z]+[^e]ed$/.test(word.key) || verbAt(words, index)?.form === "past";
}

/** Also takes a present tense, which is too like a noun to tell where a phrase ends. */
export function mayBeVerb(words: Word[], index: number): boolean {
  if (looksLikeVerb(words, index)) return true;
  const [previous, word] = [words[index - 1], itemAt(words, index)];
  if (!previous || isCapitalised(word) || isListed(previous, "determiners", "prepositions")) {
    return false;
  }
  const takesObject =
    /[^su']s$/.test(word.key) &&
    words[index + 1]?.pause === "none" &&
    isListed(words[index + 1], "articles", "possessives");
  const plainForms = [word.key, word.key.replace(/s$/, ""), word.key.replace(/es$/, "")];
  return takesObject || plainForms.some((key) => isListed({ key }, "commonVerbs"));
}

/** The stretches between pauses. */
export function segmentsOf(words: Word[]): Word[][] {
  const segments: Word[][] = [];
  for (const word of words) {
    if (word.pause === "none" && segments.length > 0) itemAt(segments, -1).push(word);
    else segments.push([word]);
  }
  return segments;
}
