import { itemAt } from "@/lib/text/item-at";

/** `[start, end)`. UTF-16 offsets inside the program; code points in everything that leaves it. */
export type Span = [start: number, end: number];

/** The span without the white space at its ends. */
export function trimSpan(text: string, span: Span): Span {
  let start = span[0];
  let end = span[1];
  while (start < end && isBlankAt(text, start)) start++;
  while (end > start && isBlankAt(text, end - 1)) end--;
  return [start, end];
}

function isBlankAt(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  const isVisibleAscii = code > 0x20 && code < 0x7f;
  return !isVisibleAscii && text.charAt(offset).trim() === "";
}

/** From the start of the first span to the end of the last. There must be at least one. */
export function coveringSpan(spans: Span[]): Span {
  return [itemAt(spans, 0)[0], itemAt(spans, -1)[1]];
}

export function overlaps(first: Span, second: Span): boolean {
  return first[0] < second[1] && second[0] < first[1];
}
