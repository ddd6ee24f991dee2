import { itemAt } from "@/lib/text/item-at";
import { countWhile } from "@/lib/text/sorted";
import type { Span } from "@/lib/text/span";

const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

/** Reads `text` once, and returns a function from its UTF-16 spans to spans of code points. */
export function codePointSpans(text: string): (span: Span) => Span {
  const pairs = Array.from(text.matchAll(SURROGATE_PAIR), (match) => match.index);
  const convert = (offset: number): number =>
    offset - countWhile(pairs.length, (index) => itemAt(pairs, index) + 1 < offset);
  return ([start, end]) => [convert(start), convert(end)];
}
