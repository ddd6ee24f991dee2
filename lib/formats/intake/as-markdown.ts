import type { Block, Document } from "@/lib/documents/document";
import { escapeLineStart, escapePipes, longestRunOfBackticks } from "@/lib/formats/escape-markdown";
import { itemAt } from "@/lib/text/item-at";
import { squeezeSpaces } from "@/lib/text/words";
import { InlineMarkdown, noteMark } from "./inline-markdown";
import { type CellText, cellsOfBlock } from "./table-cells";

const LOWEST_HEADING = 6;
const DEEPEST_LIST = 9;

/** Blocks that are written together: the rows of a table, the lines of code, or one other block. */
interface Group {
  key: string;
  /** The index of its first block. */
  first: number;
  blocks: Block[];
  cells: CellText[];
}

function groupsOf(document: Document, inline: InlineMarkdown): Group[] {
  const all = document.blocks.map((block, index) => ({
    block,
    cells: cellsOfBlock(document, index),
  }));
  // A table of one column is a box drawn round paragraphs, and one with headings is a page's layout.
  const tables = new Set(
    all.flatMap(({ cells }) => cells.filter(({ column }) => column > 0).map(({ table }) => table)),
  );
  for (const { block, cells } of all) {
    if (block.kind === "heading" && cells[0] && cells[0].row > 0) tables.delete(cells[0].table);
  }
  const groups: Group[] = [];
  for (const [index, { block, cells }] of all.entries()) {
    if (block.note === "header" || block.note === "footer") continue;
    const isProse = block.kind === "paragraph" || block.kind === "table-row";
    let key = `block ${index}`;
    if (block.note !== undefined) key = block.note;
    else if (cells[0] && tables.has(cells[0].table)) key = `table ${cells[0].table}`;
    else if (block.kind === "code" || (isProse && inline.isAllCode(block.span))) key = "code";
    if (groups.at(-1)?.key !== key) groups.push({ key, first: index, blocks: [], cells: [] });
    itemAt(groups, -1).blocks.push(block);
    itemAt(groups, -1).cells.push(...cells);
  }
  return groups;
}

function tableOf(cells: CellText[], inline: InlineMarkdown): string {
  const width = cells.reduce((widest, { column }) => Math.max(widest, column + 1), 0);
  const rows = new Map<number, string[]>();
  for (const { row, column, span } of cells) {
    const texts = rows.get(row) ?? Array<string>(width).fill("");
    const words = escapePipes(squeezeSpaces(inline.write(span).replaceAll("\n", "<br>")));
    texts[column] = [texts[column], words].filter(Boolean).join("<br>");
    rows.set(row, texts);
  }
  const lines = [...rows.values()].toSpliced(1, 0, Array<string>(width).fill("---"));
  return lines.map((texts) => `| ${texts.join(" | ")} |`).join("\n");
}

function fencedCode({ text, typesetting }: Document, { first, blocks }: Group): string {
  const lines = blocks.map(({ span }, at) => {
    const indent = typesetting?.indents[first + at];
    return indent === undefined ? text.slice(...span) : indent + text.slice(...span).trimStart();
  });
  const code = lines.join("\n");
  const fence = "`".repeat(Math.max(3, longestRunOfBackticks(code) + 1));
  return `${fence}\n${code}\n${fence}`;
}

/** A line break inside a paragraph stays one, since it may part a quiz's options. */
function paragraphOf(words: string, opening: string, indent: string): string {
  const lines = words.split("\n").map(squeezeSpaces).filter(Boolean).map(escapeLineStart);
  return opening + lines.join(`  \n${indent}`);
}

/** `indents` holds the indent of each open list item's text, and is kept up to date. */
function blockOf(block: Block, words: string, indents: string[]): string {
  const { kind, level = 1, marker = "" } = block;
  indents.length = kind === "list-item" ? Math.min(indents.length, level - 1, DEEPEST_LIST) : 0;
  if (kind === "heading") {
    const title = squeezeSpaces(words).replace(/#$/, "\\#");
    return `${"#".repeat(Math.min(level, LOWEST_HEADING))} ${title}`;
  }
  if (kind === "quotation") return paragraphOf(words, "> ", "> ");
  if (kind !== "list-item") return paragraphOf(words, "", "");
  const opening = `${indents.at(-1) ?? ""}${/^\d{1,9}[.)]$/.test(marker) ? marker : "-"} `;
  indents.push(" ".repeat(opening.length));
  return paragraphOf(words, opening, itemAt(indents, -1));
}

/**
 * A Word file or a page as Markdown whose reading has the same words in the same order. Headers,
 * footers, pictures and emphasis are left out.
 */
export function asMarkdown(document: Document): string {
  const inline = new InlineMarkdown(document);
  const indents: string[] = [];
  const written = groupsOf(document, inline).map((group) => {
    const { key, blocks, cells } = group;
    const first = itemAt(blocks, 0);
    if (key.startsWith("block")) return blockOf(first, inline.write(first.span), indents);
    indents.length = 0;
    if (key === "code") return fencedCode(document, group);
    if (key.startsWith("table")) return tableOf(cells, inline);
    const paragraphs = blocks.map(({ span }) => paragraphOf(inline.write(span), "", "    "));
    return `${noteMark(key)}: ${paragraphs.join("\n\n    ")}`;
  });
  return `${written.join("\n\n")}\n`;
}
