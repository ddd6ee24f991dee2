// How findings and quotes are tied to each other. The check and the edits must agree on it.
import { foldText } from "@/lib/text/fold";
import type { Distillate, Finding, FindingQuote } from "./distillate";

/** Fewer words than this turn up inside other sentences by accident. */
const FEWEST_SHARED_WORDS = 3;
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|\d+(?:[.,]\d+)+|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}\p{N}])+/gu;

/** Two quotes are the same word for word when their wordings are equal. */
export function wordingOf(quote: string): string {
  return foldText(quote);
}

interface Words {
  count: number;
  /** With a space at each end too, so that one run holds another only at whole words. */
  run: string;
}

function wordsOf(text: string): Words {
  const words = wordingOf(text).toLowerCase().match(WORD) ?? [];
  return { count: words.length, run: ` ${words.join(" ")} ` };
}

function holds(outer: Words, inner: Words): boolean {
  return inner.count >= FEWEST_SHARED_WORDS && outer.run.includes(inner.run);
}

/** A finding rests on a quote that it holds, or that holds one of the finding's own quotes. */
export function restingFindings(findings: readonly Finding[]): (quote: string) => Finding[] {
  const folded = findings.map((finding) => ({
    finding,
    whole: wordsOf(finding.text),
    wordings: finding.quotes.map(({ text }) => wordingOf(text)),
    quotes: finding.quotes.map(({ text }) => wordsOf(text)),
  }));
  return (quote) => {
    const wording = wordingOf(quote);
    const words = wordsOf(quote);
    return folded
      .filter(
        ({ whole, wordings, quotes }) =>
          wordings.includes(wording) ||
          holds(whole, words) ||
          quotes.some((own) => holds(words, own)),
      )
      .map(({ finding }) => finding);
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
