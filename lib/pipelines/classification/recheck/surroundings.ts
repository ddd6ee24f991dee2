import { sentencesAround } from "@/lib/checks/meaning/sentence";
import { blockIndexAt } from "@/lib/documents/blocks";
import type { Document } from "@/lib/documents/document";
import { trimSpan, type Span } from "@/lib/text/span";

/** On each side: about what a person sees in the source pane without scrolling. */
const MOST_CHARACTERS = 800;

/** The quote's paragraph and the one on each side, which may introduce it or take it back. */
export function surroundingsOf(document: Document, [start, end]: Span): Span {
  const { blocks, text } = document;
  const [first, last] = [blockIndexAt(document, start), blockIndexAt(document, end - 1)];
  const from = (blocks[first - 1] ?? blocks[first])?.span[0] ?? start;
  const to = (blocks[last + 1] ?? blocks[last])?.span[1] ?? end;
  const reach: Span = [
    Math.max(from, start - MOST_CHARACTERS),
    Math.min(to, end + MOST_CHARACTERS),
  ];
  return sentencesAround(document, trimSpan(text, reach));
}
