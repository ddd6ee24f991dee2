import { sentencesAround } from "@/lib/checks/meaning/sentence";
import type { Anchor, Search } from "@/lib/checks/quote/nearest/locate";
import type { Document } from "@/lib/documents/document";
import { splitsWord } from "@/lib/text/boundaries";
import { isAscii } from "@/lib/text/characters";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import { type Token, tokenize } from "@/lib/text/tokens";

/** What lies between two shared words, or before the first or after the last, on each side. */
export interface Gap {
  /** How many shared words come before it. */
  place: number;
  quoteSpan: Span;
  sourceSpan: Span;
  quoteWords: Token[];
  /** Empty when the gap is far. */
  sourceWords: Token[];
  /** Too long to show or to read. */
  isFar: boolean;
}

export interface Comparison {
  anchors: Anchor[];
  /** All but those with the same space or stop on both sides, which leave nothing to compare. */
  gaps: Gap[];
  /** The anchors that the two sides do not spell letter for letter alike, as indexes. */
  respelled: number[];
  passage: Span;
}

const FAR = 400;
/** A paraphrase may be this many words shorter than the start or end of the sentence it follows. */
const SLACK = 3;

export function compare(document: Document, search: Search, anchors: Anchor[]): Comparison {
  const { quote, words } = search;
  const passage = passageEnds(document, search, anchors);
  const gaps: Gap[] = [];
  const respelled: number[] = [];
  // Where the open gap starts: among the quote's words, in the quote, and in the source.
  let wordIndex = 0;
  let inQuote = 0;
  let inSource = passage[0];
  const closeGap = (place: number, nextWord: number, quoteEnd: number, sourceEnd: number): void => {
    const length = quoteEnd - inQuote;
    if (length === sourceEnd - inSource && isPlainGap(search, inQuote, inSource, length)) return;
    const quoteWords = words.slice(wordIndex, nextWord);
    gaps.push(gapOf(search, place, [inQuote, quoteEnd], [inSource, sourceEnd], quoteWords));
  };

  anchors.forEach(({ quoteIndex, token }, place) => {
    const word = itemAt(words, quoteIndex);
    closeGap(place, quoteIndex, word.start, token.start);
    if (word.text !== token.text) respelled.push(place);
    wordIndex = quoteIndex + 1;
    inQuote = word.end;
    inSource = token.end;
  });
  closeGap(anchors.length, words.length, quote.length, passage[1]);
  return { anchors, gaps, respelled, passage };
}

function gapOf(
  { source }: Search,
  place: number,
  quoteSpan: Span,
  sourceSpan: Span,
  quoteWords: Token[],
): Gap {
  const isFar = sourceSpan[1] - sourceSpan[0] > FAR;
  const sourceWords = isFar ? [] : tokenize(source.text, sourceSpan);
  return { place, quoteSpan, sourceSpan, quoteWords, sourceWords, isFar };
}

function isPlainGap(
  { quote, source }: Search,
  inQuote: number,
  inSource: number,
  length: number,
): boolean {
  if (length === 1 && quote[inQuote] === " " && source.text[inSource] === " ") return true;
  const written = quote.slice(inQuote, inQuote + length);
  const original = source.text.slice(inSource, inSource + length);
  if (!/^[,;.]? ?$/.test(written)) return false;
  if (written === original) return true;
  // In a script without spaces, a line end stands for nothing.
  const withNeighbours = source.text.slice(Math.max(0, inSource - 1), inSource + length + 1);
  return original.replace("\n", " ") === written && isAscii(withNeighbours);
}

/** Widens the shared words by as many as the quote has outside them, within their sentences. */
function passageEnds(
  document: Document,
  { source, quote, words }: Search,
  anchors: Anchor[],
): Span {
  const { text } = source;
  const [first, last] = [itemAt(anchors, 0), itemAt(anchors, -1)];
  const [headCount, tailCount] = [first.quoteIndex, words.length - last.quoteIndex - 1];
  let [start, end] = [first.token.start, last.token.end];

  if (headCount > 0) {
    const before = tokenize(text, [sentencesAround(document, [start, start + 1])[0], start]);
    const takesAll = /^\p{Lu}/u.test(itemAt(words, 0).text) && before.length <= headCount + SLACK;
    start = before.slice(takesAll ? 0 : -headCount)[0]?.start ?? start;
  }
  if (tailCount > 0) {
    const after = tokenize(text, [end, sentencesAround(document, [end - 1, end])[1]]);
    const takesAll = /[.!?]\W*$/.test(quote.slice(-4)) && after.length <= tailCount + SLACK;
    end = after.slice(0, takesAll ? undefined : tailCount).at(-1)?.end ?? end;
  }

  // Marks at the passage's ends belong to it as far as the quote has marks there too.
  const leading = quote.slice(0, itemAt(words, 0).start).trim().length;
  const trailing = quote.slice(itemAt(words, -1).end).trim().length;
  const opening = /["'“‘(¿¡「]*$/.exec(text.slice(Math.max(0, start - leading), start))?.[0] ?? "";
  const closing = /^[.,;:!?…"'”’)\]。、」！？]*/.exec(text.slice(end, end + trailing))?.[0] ?? "";
  // A quote that ends in a full stop is better ended on its word than on the source's comma.
  const keepsClosing = !/^[,;:]$/.test(closing) || quote.trimEnd().endsWith(closing);
  const closed = end + (keepsClosing ? closing.length : 0);
  return [start - opening.length, splitsWord(text, closed) ? end : closed];
}
