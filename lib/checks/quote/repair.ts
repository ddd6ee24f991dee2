import { describeLocation } from "@/lib/checks/locator/describe";
import { sentencesAround } from "@/lib/checks/meaning/sentence";
import { judgeQuote } from "@/lib/checks/quote/judge";
import { passagesText } from "@/lib/checks/quote/passage-text";
import type { Repair } from "@/lib/checks/quote/result";
import type { SourceIndex } from "@/lib/checks/quote/source-index";
import type { QuoteRules } from "@/lib/checks/rules";
import { snapToWords, splitsWord } from "@/lib/text/boundaries";
import { InputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";
import { coveringSpan, type Span, trimSpan } from "@/lib/text/span";
import { countWords, wordSpans } from "@/lib/text/words";

/** No word is this long, so a passage past this many characters a word needs no counting. */
const LONGEST_WORD = 100;

/** Makes a quote of a passage that a person selected, widened to whole words. */
export function repairFromSpan(index: SourceIndex, selection: Span, rules: QuoteRules): Repair {
  const source = index.searchable(rules.caseCounts);
  const clamp = (offset: number): number =>
    Math.min(source.text.length, Math.max(0, Math.trunc(offset) || 0));
  const [start, end] = [clamp(Math.min(...selection)), clamp(Math.max(...selection))];
  const trimmed = trimSpan(source.text, [start, end]);
  if (trimmed[0] === trimmed[1]) throw new InputError("Select some words in the source first.");
  if (end - start > rules.maxWords * LONGEST_WORD) {
    throw new InputError(
      `The selection is far over the limit of ${rules.maxWords} words. Select fewer.`,
    );
  }

  const span = snapToWords(source.text, trimmed);
  const text = passagesText(source, [span]);
  const words = countWords(text);
  const has = `The selection has ${plural(words, "word")}`;
  if (words > rules.maxWords) {
    throw new InputError(`${has} and the limit is ${rules.maxWords}. Select fewer.`);
  }
  if (words < rules.minFragmentWords) {
    throw new InputError(`${has} and a quote needs ${rules.minFragmentWords}. Select more.`);
  }
  const [fault] = judgeQuote(index, text, rules).problems;
  if (fault) throw new InputError(fault.explanation);
  return { text, locator: describeLocation(index.document, span[0]) };
}

/** The spans as a quote, with [...] between them, or null if that quote would not pass. */
export function repairOf(index: SourceIndex, spans: Span[], rules: QuoteRules): Repair | null {
  const [start, end] = coveringSpan(spans);
  if (spans.length === 1 && end - start > rules.maxWords * LONGEST_WORD) return null;
  const source = index.searchable(rules.caseCounts);
  const text = passagesText(
    source,
    spans.map((span) => snapToWords(source.text, span)),
  );
  if (countWords(text) > rules.maxWords) return null;
  if (judgeQuote(index, text, rules).problems.length > 0) return null;
  return { text, locator: describeLocation(index.document, start) };
}

/** The passing quote that keeps closest to the spans: whole, with gaps, widened, or cut short. */
export function closestRepair(index: SourceIndex, spans: Span[], rules: QuoteRules): Repair | null {
  const whole = coveringSpan(spans);
  return (
    repairOf(index, [whole], rules) ??
    (spans.length > 1 ? repairOf(index, spans, rules) : null) ??
    repairOf(index, [sentencesAround(index.document, whole)], rules) ??
    repairOf(index, [shortened(index.document.text, longestOf(spans), rules)], rules)
  );
}

function longestOf(spans: Span[]): Span {
  return spans.reduce((best, span) => (span[1] - span[0] > best[1] - best[0] ? span : best));
}

/** The start of a passage, up to the word limit, ending with a sentence or a clause if it can. */
function shortened(text: string, [start, end]: Span, { maxWords }: QuoteRules): Span {
  const passage = text.slice(start, Math.min(end, start + maxWords * LONGEST_WORD));
  const ends = wordSpans(passage)
    .slice(0, maxWords)
    .map((word) => word[1])
    .filter((wordEnd) => !splitsWord(passage, wordEnd));
  const endsWith = (marks: RegExp, from: number): number | undefined =>
    ends.slice(from).findLast((wordEnd) => marks.test(passage.slice(0, wordEnd).slice(-2)));
  const clauseEnd = endsWith(/[,;:]$/, maxWords / 2);
  const cut =
    endsWith(/[.!?]["'”’)]?$/, maxWords / 4) ?? (clauseEnd && clauseEnd - 1) ?? ends.at(-1);
  return [start, start + (cut ?? passage.length)];
}
