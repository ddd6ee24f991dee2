// Finding what someone typed, as a browser's find does. None of it is a check of a quote.
import type { Span } from "./span";

/** A keyboard has one of each of these, and a text may use any. */
const LOOKALIKES = ["'‘’ʼ", '"“”„«»', "-‐‑‒–—−"];
const LATIN_BLOCKS: Span[] = [
  [0xc0, 0x250],
  [0x1e00, 0x1f00],
];
const ACCENTS = "[\\u0300-\\u036f]*";
const TERM = /["“„«]([^"“”»]+)["“”»]|\S+/g;
const MOST_TERMS = 12;
/** Terms further apart than about a paragraph are not about one thing. */
const NEAR = 300;
const MOST_TRIES = 500;

let accented: Map<string, string> | undefined;

/** "e" gives "èéêë…". */
function accentedForms(letter: string): string {
  if (!accented) {
    accented = new Map();
    for (const [first, end] of LATIN_BLOCKS) {
      for (let code = first; code < end; code += 1) {
        const form = String.fromCodePoint(code);
        const base = form.normalize("NFD").charAt(0).toLowerCase();
        if (/[a-z]/.test(base)) accented.set(base, (accented.get(base) ?? "") + form);
      }
    }
  }
  return accented.get(letter.toLowerCase()) ?? "";
}

function escaped(character: string): string {
  return `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
}

function patternFor(character: string): string {
  if (character === " ") return "\\s+";
  const base = character.normalize("NFD").charAt(0);
  if (/[a-z]/i.test(base)) return `[${base}${accentedForms(base)}]${ACCENTS}`;
  const alike = LOOKALIKES.find((group) => group.includes(character)) ?? character;
  return `[${Array.from(alike, escaped).join("")}]`;
}

/** Matches parts of words too, whatever their case, Latin accents, spacing and typography. */
export function typedPattern(typed: string): RegExp {
  const characters = typed.normalize("NFC").trim().replace(/\s+/g, " ");
  return new RegExp(Array.from(characters, patternFor).join(""), "giu");
}

function firstSpan(text: string, pattern: RegExp, from = 0): Span | null {
  pattern.lastIndex = from;
  const match = pattern.exec(text);
  return match && [match.index, match.index + match[0].length];
}

/** Words to find in any order. Those in quotation marks must stand together. */
export class TypedQuery {
  readonly #whole: RegExp;
  /** The longest first, since it is likely to be the rarest. */
  readonly #terms: RegExp[];

  constructor(typed: string) {
    const terms = Array.from(typed.matchAll(TERM), ([word, phrase]) => phrase?.trim() || word);
    this.#whole = typedPattern(terms.join(" "));
    this.#terms = terms
      .toSorted((one, other) => other.length - one.length)
      .slice(0, MOST_TERMS)
      .map(typedPattern);
  }

  /** The words as typed if they are there, or else each term's first place. Null if one is missing. */
  findIn(text: string): Span[] | null {
    const spans: Span[] = [];
    for (const term of this.#terms) {
      const span = firstSpan(text, term);
      if (!span) return null;
      spans.push(span);
    }
    const whole = firstSpan(text, this.#whole);
    return whole ? [whole] : spans.sort(([one], [other]) => one - other);
  }

  /** The same for a long text, in which the terms must be near each other. */
  findPassage(text: string): Span[] | null {
    const anywhere = this.findIn(text);
    const [rarest] = this.#terms;
    if (!anywhere || !rarest || anywhere.length === 1) return anywhere;

    let anchor = firstSpan(text, rarest);
    for (let tries = 0; anchor && tries < MOST_TRIES; tries += 1) {
      const start = Math.max(0, anchor[0] - NEAR);
      const spans = this.findIn(text.slice(start, anchor[1] + NEAR));
      if (spans) return spans.map(([from, to]) => [start + from, start + to]);
      anchor = firstSpan(text, rarest, anchor[1]);
    }
    return null;
  }
}
