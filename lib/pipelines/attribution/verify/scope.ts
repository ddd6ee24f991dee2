import { indexSource, type SourceIndex } from "@/lib/checks/quote/source-index";
import type { Document } from "@/lib/documents/document";
import { type Attribution, NOBODY, type Statement } from "@/lib/pipelines/attribution/claim";
import { findQuotations } from "@/lib/pipelines/attribution/rules/quotation-marks";
import type { Source } from "@/lib/pipelines/attribution/source";
import { sentenceSpans } from "@/lib/text/sentences";
import { coveringSpan, overlaps, type Span } from "@/lib/text/span";
import { tokenize } from "@/lib/text/tokens";
import { wordSpans } from "@/lib/text/words";

/** Words that the source gives as someone's own: a quotation, or a turn of a transcript. */
export interface Spoken {
  span: Span;
  attribution: Attribution;
  isTurn: boolean;
}

/** The part of a source that a model was shown. Its claims are looked for there and nowhere else. */
export interface Scope {
  source: Source;
  span: Span;
  /** Of that part alone, so its offsets count from `span[0]`. */
  index: SourceIndex;
  statements: Statement[];
  spoken: Spoken[];
  sentences: { span: Span; keys: Set<string> }[];
  /** Every run of words that is one longer than a paraphrase may copy. */
  runs: Set<string>;
}

export const LONGEST_COPIED_RUN = 5;

/** Case and punctuation are left out, so that a moved comma hides no copying. */
export function runsIn(text: string): string[] {
  const keyOf = (word: Span): string =>
    tokenize(text, word)
      .map(({ key }) => key)
      .join("");
  const keys = wordSpans(text)
    .map(keyOf)
    .filter((key) => key !== "");
  return keys
    .slice(LONGEST_COPIED_RUN)
    .map((_, at) => keys.slice(at, at + LONGEST_COPIED_RUN + 1).join(" "));
}

export function keysIn(text: string): Set<string> {
  return new Set(tokenize(text).map(({ key }) => key));
}

export function clip([start, end]: Span, [from, to]: Span): Span {
  return [Math.max(start, from), Math.min(end, to)];
}

function excerpt({ format, readerVersion, text, blocks }: Document, within: Span): Document {
  const shifted = blocks
    .filter(({ span }) => overlaps(span, within))
    .map(({ kind, span }) => {
      const [start, end] = clip(span, within);
      return { kind, span: [start - within[0], end - within[0]] satisfies Span };
    });
  return {
    format,
    readerVersion,
    text: text.slice(...within),
    blocks: shifted,
    pages: [],
    metadata: {},
    notices: [],
  };
}

export function scopeOf(source: Source, span: Span = [0, source.document.text.length]): Scope {
  const { document } = source;
  const isWhole = span[0] === 0 && span[1] === document.text.length;
  const passages = source.passages.filter((passage) => overlaps(passage.span, span));
  const statements = source.statements.filter(({ spans }) => overlaps(coveringSpan(spans), span));
  const turns = passages.flatMap(({ span: words, turn }) =>
    turn ? [{ span: words, attribution: turn, isTurn: true }] : [],
  );
  const quotations = statements.flatMap((statement) =>
    statement.quoted.map((words) => ({ span: words, attribution: statement, isTurn: false })),
  );
  // A model may see speech where the rules know no cue, as they don't in another language.
  const uncued = passages
    .flatMap((passage) => findQuotations(document.text, passage.span, false))
    .filter(({ inner }) => !quotations.some((quotation) => overlaps(quotation.span, inner)))
    .map(({ inner }) => ({ span: inner, attribution: NOBODY, isTurn: false }));
  return {
    source,
    span,
    index: isWhole ? source.index : indexSource(excerpt(document, span)),
    statements,
    spoken: [...turns, ...[...quotations, ...uncued].sort((a, b) => a.span[0] - b.span[0])],
    sentences: passages
      .flatMap((passage) => sentenceSpans(document.text, clip(passage.span, span)))
      .map((sentence) => ({ span: sentence, keys: keysIn(document.text.slice(...sentence)) })),
    runs: new Set(runsIn(document.text.slice(...span))),
  };
}
