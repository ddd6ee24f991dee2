import type { Block } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import type { Layout } from "../layout";
import { type Sentence, sentencesOf } from "../sentences";
import { statesFact } from "../states-fact";
import { citationsWithin, withSpaceBefore, wordingOf } from "../wording";
import type { Change } from "./change";
import { type CitationStyle, citing } from "./citing";

/** Takes in whole citations, and the stop and citations of a sentence that loses all its words. */
function widened(layout: Layout, block: Block, sentences: Sentence[], passage: Span): Span {
  const { text } = layout.document;
  let [start, end] = [Math.max(passage[0], block.span[0]), Math.min(passage[1], block.span[1])];
  for (const { span } of citationsWithin(layout, block.span)) {
    if (span[0] < start && start < span[1]) start = span[0];
    if (span[0] < end && end < span[1]) end = span[1];
  }
  const last = sentences.findLast(({ words }) => words[0] < end);
  const losesAll =
    last !== undefined &&
    !/[\p{L}\p{N}]/u.test(text.slice(last.words[0], start) + text.slice(end, last.words[1]));
  return losesAll ? [Math.min(start, last.whole[0]), Math.max(end, last.whole[1])] : [start, end];
}

/** Two that have only space between them become one, so that they do not vie for that space. */
function merged(text: string, spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans) {
    const last = result.at(-1);
    if (last && text.slice(last[1], span[0]).trim() === "") last[1] = Math.max(last[1], span[1]);
    else result.push([...span]);
  }
  return result;
}

/** With the space on one side. Of two it leaves a line end, so that wrapped lines stay short. */
function removal(text: string, [start, end]: Span, [floor, ceiling]: Span): Change {
  const [before] = withSpaceBefore(text, [start, end], floor);
  let after = end;
  while (after < ceiling && /[^\S\t]/.test(text.charAt(after))) after++;
  const opens = before === floor || (before === start && /[\t([“‘]/.test(text.charAt(start - 1)));
  const closes = after === ceiling || /[\t.,;:!?)\]”’]/.test(text.charAt(end));
  const isBetweenSpaces = before < start && after > end;
  const keepsLineEnd = isBetweenSpaces && text.slice(before, start).includes("\n");
  let span: Span = [start, end];
  if (opens || keepsLineEnd) span = [start, after];
  else if (closes || isBetweenSpaces) span = [before, end];
  // A mark at the very start of a removal belongs to the word before, and stays.
  return { span, inserted: [], dropsNotesUpTo: end };
}

/**
 * The citation at a paragraph's end covers its other sentences too, so it must outlive the last
 * sentence. Null when none of them needs it.
 */
function sparingCitation(
  layout: Layout,
  style: CitationStyle,
  survivors: Sentence[],
  last: Sentence,
): Change[] | null {
  const { text } = layout.document;
  const ids = last.trailing.flatMap(({ sourceIds }) => sourceIds);
  const covered = survivors.filter(
    ({ citations, closed }) => citations.length === 0 && statesFact(wordingOf(layout, closed)),
  );
  if (ids.length === 0 || covered.length === 0) return null;

  const heir = itemAt(survivors, -1);
  const [, from] = heir.whole;
  const [, end] = last.whole;
  if (heir.citations.length > 0) {
    const cited = covered.flatMap(({ words }) => citing(layout, style, words, ids));
    return [...cited, { span: [from, end], inserted: [], dropsNotesUpTo: end }];
  }
  const [marksStart] = withSpaceBefore(text, itemAt(last.trailing, 0).span, from);
  const [, marksEnd] = itemAt(last.trailing, -1).span;
  const endsInCode = wordingOf(layout, heir.closed).endsWith("`");
  const sharesStop = text[from - 1] === "." && text.slice(marksEnd, end) === "." && !endsInCode;
  const words: Change = {
    span: [sharesStop ? from - 1 : from, marksStart],
    inserted: [],
    dropsNotesUpTo: marksStart - 1,
  };
  return sharesStop || marksEnd === end
    ? [words]
    : [words, { span: [marksEnd, end], inserted: [] }];
}

/** Removes passages, given in reading order, from one block. */
export function removing(
  layout: Layout,
  style: CitationStyle,
  block: Block,
  passages: Span[],
): Change[] {
  const { text } = layout.document;
  const sentences = sentencesOf(layout, block);
  const spans = merged(
    text,
    passages.map((passage) => widened(layout, block, sentences, passage)),
  );
  const isGone = ({ whole }: Sentence): boolean =>
    spans.some(([start, end]) => start <= whole[0] && whole[1] <= end);
  const survivors = sentences.filter((sentence) => !isGone(sentence));
  const last = sentences.at(-1);
  const changes = spans.map((span) => removal(text, span, block.span));
  const isCleanCut = (survivors.at(-1)?.whole[1] ?? Infinity) <= itemAt(spans, -1)[0];
  const spared =
    last && isCleanCut && isGone(last) && sparingCitation(layout, style, survivors, last);
  return spared ? [...changes.slice(0, -1), ...spared] : changes;
}
