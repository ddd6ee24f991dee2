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

/** The UTF-16 offset that lies `count` code points after `from`, or the end of the text. */
export function afterCodePoints(text: string, from: number, count: number): number {
  let offset = from;
  for (let passed = 0; passed < count && offset < text.length; passed += 1) {
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  }
  return offset;
}
