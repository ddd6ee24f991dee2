import { APOSTROPHES, HYPHENS, UNSPACED } from "@/lib/text/characters";
import { foldText } from "@/lib/text/fold";
import type { Span } from "@/lib/text/span";

/** A word, a compound, a number with its sign, or one character of a script without spaces. */
export interface Token {
  start: number;
  end: number;
  text: string;
  /** Folded, in small letters, and without the hyphens between letters. */
  key: string;
}

const LETTER = `(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}\\ufffd])`;
const SIGN = `(?:(?<![\\p{L}\\p{N}-])[${HYPHENS}+±]?\\p{Sc}?\\.?(?=\\d))?`;
const JOINER = [
  `[${HYPHENS}\\u00ad](?:[ \\r]*\\n *)?`,
  `[${APOSTROPHES}_\\u200b-\\u200d\\u2060]`,
  "(?<=\\d)[.,:/*](?=\\d)",
].join("|");
const TOKEN = new RegExp(
  // The first branch is the common case, a plain word before a space, and is only there for speed.
  `[A-Za-z]+(?=[,;.]?[ \\n])|${SIGN}${LETTER}+(?:(?:${JOINER})${LETTER}+)*[%‰]?|[\\p{L}\\p{N}]\\p{M}*`,
  "gu",
);

export function tokenize(text: string, [from, to]: Span = [0, text.length]): Token[] {
  const passage = text.slice(from, to);
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(passage); match; match = TOKEN.exec(passage)) {
    const word = match[0];
    const start = from + match.index;
    tokens.push({ start, end: start + word.length, text: word, key: keyOf(word) });
  }
  return tokens;
}

function keyOf(word: string): string {
  if (/^\w+$/.test(word)) return word.toLowerCase();
  return foldText(word, true).replace(/(?<=\D)-(?=\D)/g, "");
}
