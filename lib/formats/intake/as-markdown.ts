import { blockText } from "@/lib/documents/blocks";
import type { Block, Document } from "@/lib/documents/document";

const LOWEST_HEADING = 6;

function markOf({ kind, level = 1, marker }: Block): string {
  if (kind === "heading") return `${"#".repeat(Math.min(level, LOWEST_HEADING))} `;
  if (kind === "quotation") return "> ";
  if (kind !== "list-item") return "";
  const bullet = /^\d+[.)]$/.test(marker ?? "") ? marker : "-";
  return `${"   ".repeat(Math.min(level, LOWEST_HEADING) - 1)}${bullet} `;
}

/** A Word file's or a page's headings, lists and paragraphs, for what reads only Markdown. */
export function asMarkdown(document: Document): string {
  const blocks = document.blocks.map((block) => markOf(block) + blockText(document, block));
  return `${blocks.join("\n\n")}\n`;
}
