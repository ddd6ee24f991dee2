import type { Document } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";
import { rememberingShort } from "@/lib/text/remember";
import type { Span } from "@/lib/text/span";
import { tokenize, type Token } from "@/lib/text/tokens";
import type { EvidencePassage } from "./assessment";
import { termsOf } from "./terms";

export interface Word extends Token {
  /** None for a stop word, and several for a compound. */
  terms: string[];
}

/** Words whose offsets are into `text`. */
export interface Wording {
  text: string;
  words: Word[];
}

export interface EvidenceSentence extends Wording {
  document: Document;
  span: Span;
  terms: string[];
}

/** A claim beside its evidence, each read once for the score and all the concerns. */
export interface Comparison {
  claim: Wording;
  evidence: EvidenceSentence[];
  evidenceTerms: Set<string>;
  documents: readonly Document[];
}

/** Citations, a link's address and a list's numbers. */
const APPARATUS =
  /\[[@^][^[\]]{1,80}\]|[[(](?:[A-Z]+[-_]\d+(?:[,;] ?)?){1,9}[\])]|\[\d+(?:[,–-] ?\d+){0,9}\]|(?<=\])\([^()\s]+\)|https?:\/\/\S+|^ {0,8}\d{1,2}[.)](?= )/gm;

/** The claim with what it does not assert blanked out, so that its offsets stay. */
export function assertedText(claim: string): string {
  return claim.replace(APPARATUS, (mark) => " ".repeat(mark.length));
}

const termsOfWord = rememberingShort(termsOf);

function wordingOf(text: string, span?: Span): Wording {
  const words = tokenize(text, span).map(({ start, end, text: written, key }): Word => ({
    start,
    end,
    text: written,
    key,
    terms: termsOfWord(written),
  }));
  return { text, words };
}

export function compare(
  claim: string,
  passages: EvidencePassage[],
  documents: readonly Document[],
): Comparison {
  const evidence = passages.map(({ documentIndex, span, text }): EvidenceSentence => {
    const document = itemAt(documents, documentIndex);
    return { ...wordingOf(document.text, span), document, span, terms: termsOf(text) };
  });
  const evidenceTerms = new Set(evidence.flatMap(({ terms }) => terms));
  return { claim: wordingOf(claim), evidence, evidenceTerms, documents };
}

export function spanOfWords(words: Token[]): Span {
  return [itemAt(words, 0).start, itemAt(words, -1).end];
}

/** Each run of neighbouring words that `belongs` accepts and `continues` joins. */
export function runsOf(
  { text, words }: Wording,
  belongs: (word: Word, at: number) => boolean,
  continues: (previous: Word, word: Word) => boolean = () => true,
): Word[][] {
  const runs: Word[][] = [];
  for (const [at, word] of words.entries()) {
    if (!belongs(word, at)) continue;
    const [run, previous] = [runs.at(-1), words[at - 1]];
    const isNext =
      previous && run?.at(-1) === previous && text.slice(previous.end, word.start).trim() === "";
    if (isNext && continues(previous, word)) run.push(word);
    else runs.push([word]);
  }
  return runs;
}
