import { describeTime } from "@/lib/checks/locator/times";
import { blockIndexAt, blockText, headingPath, pagesOf } from "@/lib/documents/blocks";
import type { Block, Document } from "@/lib/documents/document";

/** Every quote and repair under a heading names it. */
const headingNames = new WeakMap<Block, string>();

/** The locator we write: "p. 12", "00:01:05", or "Title > Section > paragraph 2, list item 1". */
export function describeLocation(document: Document, offset: number): string {
  if (document.cues) return describeTime(document.cues, offset);
  const [page] = pagesOf(document, [[offset, offset + 1]]);
  if (page !== undefined) return `p. ${document.pages[page - 1]?.label ?? page}`;

  const index = blockIndexAt(document, offset);
  const block = document.blocks[index];
  if (!block) return "paragraph 1";
  if (block.note) return block.note;
  const path = headingPath(document, block).map((heading) => headingName(document, heading));
  if (block.kind === "heading") return [...path, "heading"].join(" > ");

  const item = outermostItem(document, index);
  const place = `paragraph ${block.paragraph ?? 1}${item ? `, list item ${item}` : ""}`;
  return [...path, place].join(" > ");
}

function headingName(document: Document, heading: Block): string {
  let name = headingNames.get(heading);
  if (name === undefined) {
    // A bar or a double quotation mark would be taken for the end of the quote on a bank's line.
    name = blockText(document, heading).replaceAll("|", "/").replace(/["“”]/g, "'");
    headingNames.set(heading, name);
  }
  return name;
}

/** The number of the top-level list item that holds a block, if one does. */
export function outermostItem({ blocks }: Document, index: number): number | undefined {
  while (blocks[index]?.item !== undefined && (blocks[index]?.level ?? 1) > 1) index--;
  return blocks[index]?.item;
}
