import { itemAt } from "@/lib/text/item-at";

/** `[start, end)`. UTF-16 offsets inside the program; code points in everything that leaves it. */
export type Span = [start: number, end: number];

/** The span without the white space at its ends. */
export function trimSpan(text: string, [start, end]: Span): Span {
  while (start < end && text.charAt(start).trim() === "") start++;
  while (end > start && text.charAt(end - 1).trim() === "") end--;
  return [start, end];
}

/** From the start of the first span to the end of the last. There must be at least one. */
export function coveringSpan(spans: Span[]): Span {
  return [itemAt(spans, 0)[0], itemAt(spans, -1)[1]];
}

export function overlaps(first: Span, second: Span): boolean {
  return first[0] < second[1] && second[0] < first[1];
}
