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
  quoteSpan: Span;
  sourceSpan: Span;
  quoteWords: Token[];
  /** Empty when the gap is far. */
  sourceWords: Token[];
  /** Too long to show or to read. */
  isFar: boolean;
  /** The same space or stop on both sides, as in most gaps, so there is nothing to compare. */
  isPlain: boolean;
}

/** `gaps[i]` comes before `anchors[i]`, and one more gap follows the last. */
export interface Comparison {
  anchors: Anchor[];
  gaps: Gap[];
}

const NO_WORDS: Token[] = [];
const FAR = 400;
/** A paraphrase may be this many words shorter than the start or end of the sentence it follows. */
const SLACK = 3;

export function compare(document: Document, search: Search, anchors: Anchor[]): Comparison {
  const { quote, words } = search;
  const [start, end] = passageEnds(document, search, anchors);
  const gaps: Gap[] = [];
  // Where the open gap starts: among the quote's words, in the quote, and in the source.
  let [wordIndex, inQuote, inSource] = [0, 0, start];
  for (const { quoteIndex, token } of anchors) {
    const word = itemAt(words, quoteIndex);
    const between = quoteIndex > wordIndex ? words.slice(wordIndex, quoteIndex) : NO_WORDS;
    gaps.push(gapOf(search, [inQuote, word.start], [inSource, token.start], between));
    wordIndex = quoteIndex + 1;
    inQuote = word.end;
    inSource = token.end;
  }
  gaps.push(gapOf(search, [inQuote, quote.length], [inSource, end], words.slice(wordIndex)));
  return { anchors, gaps };
}

function gapOf(search: Search, quoteSpan: Span, sourceSpan: Span, quoteWords: Token[]): Gap {
  const isPlain = isPlainGap(search, quoteSpan, sourceSpan);
  const isFar = sourceSpan[1] - sourceSpan[0] > FAR;
  const sourceWords = isFar || isPlain ? NO_WORDS : tokenize(search.source.text, sourceSpan);
  return { quoteSpan, sourceSpan, quoteWords, sourceWords, isFar, isPlain };
}

function isPlainGap({ quote, source }: Search, quoteSpan: Span, sourceSpan: Span): boolean {
  const length = quoteSpan[1] - quoteSpan[0];
  if (length > 2 || length !== sourceSpan[1] - sourceSpan[0]) return false;
  const written = quote.slice(quoteSpan[0], quoteSpan[1]);
  const original = source.text.slice(sourceSpan[0], sourceSpan[1]);
  if (written !== " " && !/^[,;.]? ?$/.test(written)) return false;
  if (written === original) return true;
  // In a script without spaces, a line end stands for nothing.
  const withNeighbours = source.text.slice(Math.max(0, sourceSpan[0] - 1), sourceSpan[1] + 1);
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
