import type { Block, Document, Page } from "@/lib/documents/document";
import { InputError } from "@/lib/text/input-error";
import { itemAt } from "@/lib/text/item-at";
import { countWhile } from "@/lib/text/sorted";
import type { Span } from "@/lib/text/span";
import { squeezeSpaces } from "@/lib/text/words";

/** Several times what 100 MB of prose has. Many more would exhaust the process's memory. */
const MAX_BLOCKS = 2_000_000;

export function addBlock(blocks: Block[], block: Block): void {
  if (blocks.push(block) <= MAX_BLOCKS) return;
  throw new InputError("the file has over two million paragraphs. Divide it into smaller files.");
}

/** The block that holds `offset`. Between two blocks it is the earlier; before all, the first. */
export function blockIndexAt({ blocks }: Document, offset: number): number {
  // Each quote asks this several times, and `countWhile` would cost a call at every step.
  let low = 0;
  let high = blocks.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if ((blocks[middle]?.span[0] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The blocks that a span touches, as indexes. */
export function blockIndexesIn(document: Document, [start, end]: Span): number[] {
  const first = blockIndexAt(document, start);
  const last = blockIndexAt(document, Math.max(start, end - 1));
  if (first === last) return [first];
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The headings over a block, outermost first. A heading's own path ends with itself. */
export function headingPath({ blocks }: Document, block: Block): Block[] {
  const path = block.kind === "heading" ? [block] : [];
  for (let index = block.heading; index !== undefined; index = blocks[index]?.heading) {
    path.unshift(itemAt(blocks, index));
  }
  return path;
}

export function blockText({ text }: Pick<Document, "text">, block: Block): string {
  return squeezeSpaces(text.slice(...block.span));
}

const PAGE_PARTS = [(page: Page): Span => page.span, (page: Page): Span => page.aside ?? [0, 0]];

/** The physical pages that the spans touch, counted from 1. */
export function pagesOf({ pages }: Document, spans: Span[]): number[] {
  if (pages.length === 0) return [];
  const numbers = new Set<number>();
  for (const partOf of PAGE_PARTS) {
    const part = (index: number): Span => partOf(itemAt(pages, index));
    for (const [start, end] of spans) {
      let index = countWhile(pages.length, (page) => part(page)[1] <= start);
      for (; index < pages.length && part(index)[0] < end; index++) {
        if (part(index)[0] < part(index)[1]) numbers.add(index + 1);
      }
    }
  }
  return [...numbers];
}
