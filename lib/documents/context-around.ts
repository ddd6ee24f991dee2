import { blockIndexAt } from "@/lib/documents/blocks";
import type { Document } from "@/lib/documents/document";
import type { Span } from "@/lib/text/span";

/** A source with no paragraph breaks is one block, however long. */
const MOST_ON_EACH_SIDE = 3000;

function isSecondHalfOfPair(text: string, offset: number): boolean {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff;
}

/** The blocks that a span touches, with the one before and the one after. */
export function contextAround(document: Document, [start, end]: Span): Span {
  const { blocks, text } = document;
  const before = blocks[blockIndexAt(document, start) - 1]?.span[0] ?? 0;
  const after = blocks[blockIndexAt(document, end - 1) + 1]?.span[1] ?? text.length;
  const from = Math.max(before, start - MOST_ON_EACH_SIDE);
  const to = Math.min(after, end + MOST_ON_EACH_SIDE);
  return [
    isSecondHalfOfPair(text, from) ? from - 1 : from,
    isSecondHalfOfPair(text, to) ? to + 1 : to,
  ];
}
