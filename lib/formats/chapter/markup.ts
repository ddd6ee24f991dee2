import type { Document } from "@/lib/documents/document";
import { fileSpan } from "@/lib/documents/origin";
import { itemAt } from "@/lib/text/item-at";
import { derivedOffset } from "@/lib/text/offset-map";
import { type Span, trimSpan } from "@/lib/text/span";

export interface NoteMark {
  /** Where it stood in the reading, which does not show it. */
  at: number;
  label: string;
}

/** What a chapter's Markdown says and its reading does not. Spans are in the reading. */
export interface Markup {
  code: Span[];
  /** The words of links. */
  links: Span[];
  noteMarks: NoteMark[];
  /** For each block that belongs to a footnote, by its index: the footnote's label. */
  noteOfBlock: Map<number, string>;
  /** The indexes of the rows that head a table. */
  headerRows: Set<number>;
}

const INLINE_MARK = /`+|<\/?(?:code|kbd|tt)>|\[\^([^\s[\]]{1,200})\]|\[[^[\]\n]{1,100}\]/g;
const NOTE_DEFINITION = /^ {0,3}\[\^([^\s[\]]{1,200})\]:/;
const TABLE_RULE = /[^\n\r]*(?:\r\n?|\n)[ \t>|:]*-[ \t|:-]*(?:[\r\n]|$)/y;

/** A span of the reading, in the Markdown. Its ends must not be white space, which has no place. */
export function markdownSpan(document: Document, span: Span): Span {
  const found = fileSpan(document, span);
  if (!found) throw new Error("A chapter's document must be read from its Markdown.");
  return found;
}

/** The first place in the reading that comes from this offset of the Markdown, or from later. */
export function readingOffset({ origin, text }: Document, offset: number): number {
  return origin ? derivedOffset(origin, offset, text.length) : offset;
}

/** A block's words with the marks before and after them on their lines. */
function linesOfBlock(markdown: string, document: Document, index: number): Span {
  const placeOf = (at: number): Span | undefined => {
    const block = document.blocks[at];
    return block && markdownSpan(document, trimSpan(document.text, block.span));
  };
  let [start, end] = placeOf(index) ?? [0, 0];
  const floor = placeOf(index - 1)?.[1] ?? 0;
  const ceiling = placeOf(index + 1)?.[0] ?? markdown.length;
  while (start > floor && !/[\r\n]/.test(markdown.charAt(start - 1))) start--;
  while (end < ceiling && !/[\r\n]/.test(markdown.charAt(end))) end++;
  return [start, end];
}

function addInlineMarks(
  markup: Markup,
  markdown: string,
  document: Document,
  [from, to]: Span,
  within: Span,
): void {
  const { text } = document;
  const placeOf = (offset: number): number =>
    Math.min(Math.max(readingOffset(document, offset), within[0]), within[1]);
  const pattern = new RegExp(INLINE_MARK);
  const lines = markdown.slice(from, to);
  let codeStart: number | null = null;
  for (let match = pattern.exec(lines); match; match = pattern.exec(lines)) {
    const { 0: mark, 1: label } = match;
    const offset = from + match.index;
    const at = placeOf(offset);
    const isShown = text[at] === mark[0] && markdownSpan(document, [at, at + 1])[0] <= offset;
    const isBracketed = mark.startsWith("[");
    // Brackets may hold code marks of their own.
    if (isBracketed && label === undefined) pattern.lastIndex = match.index + 1;
    if (isShown || markdown[offset - 1] === "\\") continue;

    if (label !== undefined) {
      const isDefinition = markdown[offset + mark.length] === ":" && at === within[0];
      if (!isDefinition) markup.noteMarks.push({ at, label: label.toLowerCase() });
    } else if (isBracketed) {
      const words = trimSpan(text, [at, placeOf(offset + mark.length - 1)]);
      if (words[0] < words[1]) markup.links.push(words);
    } else if (codeStart === null) {
      codeStart = at;
    } else {
      const code = trimSpan(text, [codeStart, at]);
      if (code[0] < code[1]) markup.code.push(code);
      codeStart = null;
    }
  }
}

/** Compares the reading with its Markdown, which costs far less than parsing that again. */
export function readMarkup(markdown: string, document: Document): Markup {
  const markup: Markup = {
    code: [],
    links: [],
    noteMarks: [],
    noteOfBlock: new Map(),
    headerRows: new Set(),
  };
  for (const index of document.blocks.keys()) {
    const block = itemAt(document.blocks, index);
    const lines = linesOfBlock(markdown, document, index);
    const opening = markdown.slice(lines[0], lines[0] + 210);
    const continued = /^(?: {4}|\t)/.test(opening) ? markup.noteOfBlock.get(index - 1) : undefined;
    const note = NOTE_DEFINITION.exec(opening)?.[1]?.toLowerCase() ?? continued;
    if (note !== undefined) markup.noteOfBlock.set(index, note);

    if (block.kind === "table-row") {
      TABLE_RULE.lastIndex = lines[1];
      const isHeader = /<th\b/i.test(opening) || TABLE_RULE.test(markdown);
      if (isHeader) markup.headerRows.add(index);
    }
    if (block.kind !== "code") addInlineMarks(markup, markdown, document, lines, block.span);
  }
  return markup;
}
