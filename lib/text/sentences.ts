import { type Span, trimSpan } from "@/lib/text/span";

const POSSIBLE_END = new RegExp(
  [
    // Closing punctuation, with the quotation marks and footnote marks that follow it.
    /[.!?…؟।۔]{1,4}["'”’»)\]_*]{0,4}(?:\[\d{1,3}\]|[¹²³⁰⁴-⁹]){0,6}(?=\s|$)/,
    // A footnote's number that a converter has brought down to the line.
    /\.(?<=[a-z]{4}\.)\d{1,2}(?=\s+[A-Z])/,
    /[。！？]{1,4}[」』）”]{0,2}/,
    /\n[^\S\n]*\n/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

const ABBREVIATION =
  /(?:^|[^A-Za-z'’])(?:mrs?|ms|dr|prof|st|mt|jr|sr|rev|gen|sen|rep|gov|capt|lt|col|vs|cf|viz|approx|e\.g|i\.e)$/i;
/** These end a sentence only when a capital follows. */
const OPEN_ABBREVIATION =
  /(?:^|[^A-Za-z])(?:etc|al|inc|ltd|co|corp|no|nos|figs?|eq|vol|ch|sec|para|pp?|ca?|min|max|jan|feb|aug|sept?|oct|nov|dec|[a-z]\.[a-z])$/i;
const INITIAL = /(?:^|[\s.(])[A-Z]$/;
/** After these, "Plan B." was the end of a sentence and not someone's initial. */
const SENTENCE_OPENER = /^(?:The|This|That|These|It|If|In|We|They|He|She|You|An?|But|Do|No)\s/;

/**
 * The sentences of `text`, or of one span of it, without the white space between them. A single
 * line end is no break, as it is to Intl.Segmenter, since many sources are wrapped by hand.
 */
export function sentenceSpans(text: string, within: Span = [0, text.length]): Span[] {
  const [base, limit] = within;
  const passage = text.slice(base, limit);
  const spans: Span[] = [];
  let start = base;
  const close = (end: number): void => {
    const span = trimSpan(text, [start, end]);
    if (span[0] < span[1]) spans.push(span);
    start = end;
  };
  POSSIBLE_END.lastIndex = 0;
  for (let match = POSSIBLE_END.exec(passage); match; match = POSSIBLE_END.exec(passage)) {
    const { 0: mark, index } = match;
    if (endsSentence(passage, index, mark)) close(base + index + mark.length);
  }
  close(base + passage.length);
  return spans;
}

/**
 * The span, widened to the whole of the sentences of `within` that it starts and ends in. It finds
 * what `sentenceSpans` would, but judges only the nearest marks.
 */
export function widenToSentences(text: string, [start, end]: Span, [base, limit]: Span): Span {
  const passage = text.slice(base, limit);
  const endOf = (mark: RegExpExecArray): number => base + mark.index + mark[0].length;
  const isEnd = (mark: RegExpExecArray): boolean => endsSentence(passage, mark.index, mark[0]);
  const [first, last] = trimSpan(text, [start, end]);

  const earlier: RegExpExecArray[] = [];
  POSSIBLE_END.lastIndex = 0;
  let mark = POSSIBLE_END.exec(passage);
  for (; mark && (endOf(mark) < last || !isEnd(mark)); mark = POSSIBLE_END.exec(passage)) {
    if (endOf(mark) <= first) earlier.push(mark);
  }
  const opening = earlier.findLast(isEnd);
  const whole = trimSpan(text, [opening ? endOf(opening) : base, mark ? endOf(mark) : limit]);
  return [Math.min(start, whole[0]), Math.max(end, whole[1])];
}

function endsSentence(text: string, offset: number, mark: string): boolean {
  if (/^[\n。！？]/.test(mark)) return true;
  const after = text.slice(offset + mark.length, offset + mark.length + 40).trimStart();
  if (mark !== ".") return !/^[a-z]/.test(after);

  // A small letter may follow a full stop: technical writing opens sentences with commands.
  const before = text.slice(Math.max(0, offset - 10), offset);
  if (ABBREVIATION.test(before)) return false;
  if (INITIAL.test(before)) return SENTENCE_OPENER.test(after);
  return !OPEN_ABBREVIATION.test(before) || /^[A-Z]/.test(after);
}
