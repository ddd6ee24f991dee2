import { APOSTROPHES, HYPHENS, UNSPACED } from "@/lib/text/characters";
import { foldText } from "@/lib/text/fold";
import { rememberingShort } from "@/lib/text/remember";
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
  `${SIGN}${LETTER}+(?:(?:${JOINER})${LETTER}+)*[%‰]?|[\\p{L}\\p{N}]\\p{M}*`,
  "gu",
);

/** The ASCII characters that neither start a token nor carry a word on, by their codes. */
const SEPARATES = Uint8Array.from({ length: 0x80 }, (_, code) =>
  Number(/[^\w$%'+.-]/.test(String.fromCharCode(code))),
);
const FULL_STOP = 0x2e;
const EM_DASH = 0x2014;
const OPENING_QUOTE = 0x201c;
const CLOSING_QUOTE = 0x201d;

export function tokenize(text: string, span: Span = [0, text.length]): Token[] {
  const from = span[0];
  const passage = text.slice(from, span[1]);
  const tokens: Token[] = [];
  let offset = skipSeparators(passage, 0);
  while (offset < passage.length) {
    const token = plainWordAt(passage, offset, from) ?? nextToken(passage, offset, from);
    if (!token) break;
    tokens.push(token);
    offset = skipSeparators(passage, token.end - from);
  }
  return tokens;
}

function skipSeparators(passage: string, offset: number): number {
  for (; offset < passage.length; offset++) {
    const code = passage.charCodeAt(offset);
    // A full stop may start a number, as in ".5".
    const isSeparator = code === FULL_STOP ? !isDigitAt(passage, offset + 1) : separates(code);
    if (!isSeparator) break;
  }
  return offset;
}

function isDigitAt(passage: string, offset: number): boolean {
  const code = offset < passage.length ? passage.charCodeAt(offset) : 0;
  return code >= 0x30 && code <= 0x39;
}

function separates(code: number): boolean {
  return code < 0x80
    ? SEPARATES[code] === 1
    : code === EM_DASH || code === OPENING_QUOTE || code === CLOSING_QUOTE;
}

/** The common case, a word of ASCII letters, read without the cost of a pattern. */
function plainWordAt(passage: string, start: number, base: number): Token | null {
  let hasCapital = false;
  let end = start;
  for (; end < passage.length; end++) {
    const code = passage.charCodeAt(end);
    if (code >= 0x61 && code <= 0x7a) continue;
    if (code >= 0x41 && code <= 0x5a) hasCapital = true;
    else if (separates(code) || code === FULL_STOP) break;
    else return null;
  }
  if (end === start) return null;
  const text = passage.slice(start, end);
  return {
    start: base + start,
    end: base + end,
    text,
    key: hasCapital ? text.toLowerCase() : text,
  };
}

function nextToken(passage: string, offset: number, base: number): Token | null {
  TOKEN.lastIndex = offset;
  const match = TOKEN.exec(passage);
  if (!match) return null;
  const text = match[0];
  const start = base + match.index;
  return { start, end: start + text.length, text, key: keyOf(text) };
}

const keyOf = rememberingShort((word): string => {
  if (/^\w+$/.test(word)) return word.toLowerCase();
  return foldText(word, true).replace(/(?<=\D)-(?=\D)/g, "");
});
