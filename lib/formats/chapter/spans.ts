import { itemAt } from "@/lib/text/item-at";
import { countWhile } from "@/lib/text/sorted";
import type { Span } from "@/lib/text/span";

/** Of items in reading order, those that lie within a span. An empty one at either end counts. */
export function itemsWithin<Item>(
  items: readonly Item[],
  spanOf: (item: Item) => Span,
  [start, end]: Span,
): Item[] {
  const first = countWhile(items.length, (at) => spanOf(itemAt(items, at))[0] < start);
  const last = countWhile(items.length, (at) => spanOf(itemAt(items, at))[1] <= end);
  return items.slice(first, last);
}

export function spansWithin(spans: readonly Span[], within: Span): Span[] {
  return itemsWithin(spans, (span) => span, within);
}

/** The text, as long as before, with each of the spans filled by one character. */
export function masked(text: string, spans: readonly Span[], filler: string): string {
  const parts: string[] = [];
  let done = 0;
  for (const [start, end] of spans) {
    if (start < done) continue;
    parts.push(text.slice(done, start), filler.repeat(end - start));
    done = end;
  }
  return parts.join("") + text.slice(done);
}
