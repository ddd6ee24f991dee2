// How findings and quotes are tied to each other. The check and the edits must agree on it.
import { foldText } from "@/lib/text/fold";
import type { Distillate, Finding, FindingQuote } from "./distillate";

/** Fewer words than this turn up inside other sentences by accident. */
const FEWEST_SHARED_WORDS = 3;
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const WORD = new RegExp(
  String.raw`${UNSPACED}|\d+(?:[.,]\d+)+|(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}])+`,
  "gu",
);

/** Two quotes are the same word for word when their wordings are equal. */
export function wordingOf(quote: string): string {
  return foldText(quote);
}

interface Words {
  /** With a space at each end too, so that one run holds another only at whole words. */
  run: string;
  /** Every three words in a row. */
  triples: string[];
}

function wordsOf(text: string): Words {
  const words = wordingOf(text).toLowerCase().match(WORD) ?? [];
  const starts = words.slice(FEWEST_SHARED_WORDS - 1);
  const triples = starts.map((_, at) => words.slice(at, at + FEWEST_SHARED_WORDS).join(" "));
  return { run: ` ${words.join(" ")} `, triples };
}

function holds(outer: Words, inner: Words): boolean {
  return inner.triples.length > 0 && outer.run.includes(inner.run);
}

interface FoldedFinding {
  finding: Finding;
  whole: Words;
  wordings: string[];
  quotes: Words[];
}

function foldFinding(finding: Finding): FoldedFinding {
  const texts = finding.quotes.map(({ text }) => text);
  const whole = wordsOf(finding.text);
  return { finding, whole, wordings: texts.map(wordingOf), quotes: texts.map(wordsOf) };
}

/** A finding rests on a quote that it holds, or that holds one of the finding's own quotes. */
export function restingFindings(findings: readonly Finding[]): (quote: string) => Finding[] {
  // Indexed, since comparing every quote with every finding would take minutes on a large file.
  const sharing = new Map<string, Set<FoldedFinding>>();
  for (const folded of findings.map(foldFinding)) {
    for (const key of [...folded.wordings, ...folded.whole.triples]) {
      sharing.set(key, (sharing.get(key) ?? new Set()).add(folded));
    }
  }
  return (quote) => {
    const wording = wordingOf(quote);
    const words = wordsOf(quote);
    const restsOnIt = ({ whole, wordings, quotes }: FoldedFinding): boolean =>
      wordings.includes(wording) || holds(whole, words) || quotes.some((own) => holds(words, own));
    const candidates = [wording, ...words.triples].flatMap((key) => [...(sharing.get(key) ?? [])]);
    const resting = [...new Set(candidates)].filter(restsOnIt).map(({ finding }) => finding);
    return resting.sort((one, other) => one.number - other.number);
  };
}

/** The findings' quotes that repeat no quote of the bank, in the order that numbers them. */
export function findingsOwnQuotes({ bank, findings }: Distillate): FindingQuote[] {
  const readable = bank.filter(({ parts }) => parts !== null);
  const banked = new Set(readable.map(({ text }) => wordingOf(text)));
  return findings
    .flatMap(({ quotes }) => quotes)
    .filter(({ text }) => !banked.has(wordingOf(text)));
}
