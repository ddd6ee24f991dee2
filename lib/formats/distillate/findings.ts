import { trimSpan, type Span } from "@/lib/text/span";
import { countWords } from "@/lib/text/words";
import type { BankLine, Finding, FindingQuote } from "./distillate";
import { readFindingFacts } from "./finding-facts";
import { saysThereIsNothing, type Item } from "./items";
import { LINE_END, unwrap } from "./lines";
import { wordingOf } from "./links";
import { markedPhrases } from "./marked-phrases";

const FEWEST_WORDS_IN_A_QUOTE = 3;
const MOST_WORDS_IN_A_TERM = 4;
const MOST_WORDS_IN_A_NAME = 8;

const INTRODUCES_A_NAME =
  /\b(?:label(?:l?ed)?(?: as)?|called|named|termed|(?:en)?titled|section|heading|unit|denominator|population)[\s*:=]*$/i;
const INTRODUCES_A_QUOTE = /(?:[:：]|\bquote|\bsays|\bstates)[\s*>]*$/i;

interface Phrase extends FindingQuote {
  /** The words just before its opening mark. */
  lead: string;
  words: number;
}

function phrasesOf(text: string, { contentSpan, line }: Item): Phrase[] {
  const content = text.slice(...contentSpan);
  const inText = ([start, end]: Span): Span => [contentSpan[0] + start, contentSpan[0] + end];
  let phraseLine = line;
  let counted = 0;
  return markedPhrases(content).map(({ span, markedSpan }) => {
    const before = content.slice(counted, markedSpan[0]);
    phraseLine += before.match(LINE_END)?.length ?? 0;
    counted = markedSpan[0];
    const words = unwrap(content.slice(...span), { isBlockQuote: true });
    return {
      line: phraseLine,
      text: words,
      span: trimSpan(text, inText(span)),
      markedSpan: inText(markedSpan),
      lead: before.slice(-40),
      words: countWords(words),
    };
  });
}

/** Quotation marks also set off terms and labels, which make no claim to be the source's words. */
function isQuote({ text, lead, words }: Phrase, mostWords: number): boolean {
  if (words < FEWEST_WORDS_IN_A_QUOTE) return false;
  if (/[.!?。]$/.test(text)) return true;
  if (INTRODUCES_A_NAME.test(lead)) return words > MOST_WORDS_IN_A_NAME;
  if (INTRODUCES_A_QUOTE.test(lead)) return true;
  return words > MOST_WORDS_IN_A_TERM || mostWords <= MOST_WORDS_IN_A_TERM;
}

function withoutQuotes(text: string, { contentSpan }: Item, quotes: FindingQuote[]): string {
  const starts = [contentSpan[0], ...quotes.map(({ markedSpan }) => markedSpan[1])];
  const pieces = starts.map((start, at) =>
    text.slice(start, quotes[at]?.markedSpan[0] ?? contentSpan[1]),
  );
  // A nested bullet is a field of its own, so its line break must still end the one before.
  return unwrap(pieces.join(";").replace(/[\r\n][ \t]*[-*+•]\s/g, "; "));
}

/** Every bullet is a finding, and so is prose that holds a quote, which must not go unchecked. */
export function readFindings(text: string, items: Item[], bank: readonly BankLine[]): Finding[] {
  const banked = new Set(bank.map((line) => wordingOf(line.text)));
  const findings: Finding[] = [];
  for (const item of items) {
    const phrases = phrasesOf(text, item);
    const mostWords = phrases.reduce((most, { words }) => Math.max(most, words), 0);
    const quotes = phrases
      .filter((phrase) => isQuote(phrase, mostWords) || banked.has(wordingOf(phrase.text)))
      .map(({ line, text, span, markedSpan }) => ({ line, text, span, markedSpan }));
    if (quotes.length === 0 && (!item.isBullet || saysThereIsNothing(item))) continue;
    findings.push({
      number: findings.length + 1,
      line: item.line,
      text: item.text,
      span: item.span,
      quotes,
      ...readFindingFacts(withoutQuotes(text, item, quotes)),
    });
  }
  return findings;
}
