import { describeTime } from "@/lib/checks/locator/times";
import { blockIndexAt, blockText, headingPath, pagesOf } from "@/lib/documents/blocks";
import type { Block, Document } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";
import { asOneLine } from "@/lib/text/one-line";

/** Every quote and repair under a heading names it. */
const headingPaths = new WeakMap<Block, string>();

/** The locator we write: "p. 12", "00:01:05", or "Title > Section > paragraph 2, list item 1". */
export function describeLocation(document: Document, offset: number): string {
  if (document.cues) return describeTime(document.cues, offset);
  const page = pagesOf(document, [[offset, offset + 1]])[0];
  if (page !== undefined) return `p. ${document.pages[page - 1]?.label ?? page}`;

  const index = blockIndexAt(document, offset);
  const block = document.blocks[index];
  if (!block) return "paragraph 1";
  if (block.note) return block.note;
  if (block.kind === "heading") return `${pathTo(document, block)}heading`;

  const path =
    block.heading === undefined ? "" : pathTo(document, itemAt(document.blocks, block.heading));
  const item = outermostItem(document, index);
  return `${path}paragraph ${block.paragraph ?? 1}${item ? `, list item ${item}` : ""}`;
}

/** "Title > Section > ", ready for the place under that heading. */
function pathTo(document: Document, heading: Block): string {
  let path = headingPaths.get(heading);
  if (path === undefined) {
    const names = headingPath(document, heading).map(
      (step) => `${asOneLine(blockText(document, step))} > `,
    );
    // A bar or a double quotation mark would be taken for the end of the quote on a bank's line.
    path = names.join("").replaceAll("|", "/").replace(/["“”]/g, "'");
    headingPaths.set(heading, path);
  }
  return path;
}

/** The number of the top-level list item that holds a block, if one does. */
export function outermostItem({ blocks }: Document, index: number): number | undefined {
  while (blocks[index]?.item !== undefined && (blocks[index]?.level ?? 1) > 1) index--;
  return blocks[index]?.item;
}
