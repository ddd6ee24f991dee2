import type { Block, CellStart, Document } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";
import { countWhile } from "@/lib/text/sorted";
import { type Span, trimSpan } from "@/lib/text/span";

/** One paragraph of a cell. */
export interface CellText extends Omit<CellStart, "at"> {
  span: Span;
}

/** A page's reading has only the tabs between a row's cells to go by. */
function cellsBetweenTabs({ text }: Document, block: Block, index: number): CellText[] {
  if (block.kind !== "table-row") return [];
  let [start] = block.span;
  return text
    .slice(...block.span)
    .split("\t")
    .map((words, column) => {
      const span = trimSpan(text, [start, start + words.length]);
      start += words.length + 1;
      return { table: 0, row: index, column, span };
    });
}

/** The text that a block has in a table, cell by cell. None for a block outside any. */
export function cellsOfBlock(document: Document, index: number): CellText[] {
  const block = itemAt(document.blocks, index);
  const starts = document.typesetting?.cells;
  if (!starts) return cellsBetweenTabs(document, block, index);

  // A cell is noted before its first word is written, so at the end of the text before it.
  const before = (offset: number): number =>
    countWhile(starts.length, (at) => itemAt(starts, at).at < offset);
  const own = starts.slice(before(document.blocks[index - 1]?.span[1] ?? 0), before(block.span[1]));
  return own.map(({ at, ...position }, order) => ({
    ...position,
    span: trimSpan(document.text, [at, own[order + 1]?.at ?? block.span[1]]),
  }));
}
