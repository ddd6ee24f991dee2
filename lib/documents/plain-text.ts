import { addBlock } from "@/lib/documents/blocks";
import type { Block, Page } from "@/lib/documents/document";
import { type Line, linesOf } from "@/lib/documents/lines";
import type { Reading } from "@/lib/documents/reading-builder";
import { emptyOffsetMap, type OffsetMap, recordOffset } from "@/lib/text/offset-map";
import { type Span, trimSpan } from "@/lib/text/span";

const BULLET = /^\s{0,12}([-*•]|\d{1,3}[.)])\s+(?=\S)/;
const HASHES = /^(#{1,6})[ \u00a0\u202f\u3000]+(?=\S)/;
const UNDERLINE = /^(?:={3,}|-{3,})\s*$/;
const DIVISION =
  /^(?:(PART|BOOK|Part|Book)|CHAPTER|SECTION|APPENDIX|Chapter|Section|Appendix) (?:\d+(?:\.\d+)*|[IVXLC]+|[A-Z])(?:$|[.:]? +[^a-z]|[.:]$)/;
const MAX_HEADING_LENGTH = 100;
/** With the line end before them. Lines at the text's two ends have only one line end each. */
const BLANK_LINES = /(?:^|\n)\s*(?:\n|$)/g;
/** True of every stretch in which `addParagraph` could find a heading or a list. */
const MAY_HAVE_PARTS = /^\s*(?:[-*•#\d]|part|book|chapter|section|appendix)|:\s*\n|\n(?:===|---)/i;

/** The text is the file's own but for its line ends. Form feeds, as pdftotext writes, end pages. */
export function readPlainText(file: string, bodyStart: number): Reading {
  const text = file.slice(bodyStart).replace(/\r\n?/g, "\n");
  const blocks: Block[] = [];
  const isOneALine = hasOneParagraphALine(text);
  for (const span of filledStretches(text)) {
    // Wrapped prose is one block whatever its lines are, and a book has tens of thousands of those.
    if (!isOneALine && !MAY_HAVE_PARTS.test(text.slice(span[0], span[1]))) {
      addBlock(blocks, { kind: "paragraph", span: trimSpan(text, span) });
      continue;
    }
    for (const lines of paragraphsOf(text, span, isOneALine)) addParagraph(blocks, text, lines);
  }
  return { text, blocks, pages: pagesOf(text), notices: [], origin: originOf(file, bodyStart) };
}

function originOf(file: string, bodyStart: number): OffsetMap {
  const origin = emptyOffsetMap();
  recordOffset(origin, 0, bodyStart);
  let dropped = bodyStart;
  for (let at = file.indexOf("\r\n", bodyStart); at >= 0; at = file.indexOf("\r\n", at + 2)) {
    dropped++;
    recordOffset(origin, at + 2 - dropped, at + 2);
  }
  return origin;
}

function pagesOf(text: string): Page[] {
  if (!text.includes("\f")) return [];
  const pages: Page[] = [];
  for (let start = 0; start < text.length;) {
    const feed = text.indexOf("\f", start);
    const end = feed < 0 ? text.length : feed;
    const isTrailingSpace = feed < 0 && text.slice(start).trim() === "";
    if (!isTrailingSpace) pages.push({ span: [start, end], label: String(pages.length + 1) });
    start = end + 1;
  }
  return pages;
}

/** The runs of whole lines between blank ones. */
function filledStretches(text: string): Span[] {
  const stretches: Span[] = [];
  let start = 0;
  const close = (end: number): void => {
    if (text.slice(start, end).trim() !== "") stretches.push([start, end]);
  };
  for (const blank of text.matchAll(BLANK_LINES)) {
    close(blank.index);
    start = blank.index + blank[0].length;
  }
  close(text.length);
  return stretches;
}

function paragraphsOf(text: string, [start, end]: Span, isOneALine: boolean): Line[][] {
  const paragraphs: Line[][] = [];
  for (const line of linesOf(text, start, end)) {
    const open = paragraphs.at(-1);
    const startsParagraph = isOneALine && !BULLET.test(line.text) && !UNDERLINE.test(line.text);
    if (open && !startsParagraph) open.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}

/** Text saved from a word processor has no blank lines, and its lines end as sentences do. */
function hasOneParagraphALine(text: string): boolean {
  const sample = text.slice(0, 20_000).trim();
  if (/\n[^\S\n]*\n/.test(sample)) return false;
  const lines = sample.split("\n");
  const finished = lines.filter((line) => /[.!?:。]["'”’)]?$/.test(line.trimEnd()));
  return finished.length >= 0.6 * lines.length;
}

function addParagraph(blocks: Block[], text: string, lines: Line[]): void {
  const heading = headingOf(text, lines);
  if (heading) addBlock(blocks, heading.block);

  let open: Block | null = null;
  for (const line of lines.slice(heading?.lineCount ?? 0)) {
    const span = spanOf(text, line);
    // In the middle of a sentence, "12." is a number that the wrapping put first on its line.
    const mayBeItem: boolean = !open || open.kind === "list-item" || text[open.span[1] - 1] === ":";
    const bullet: RegExpExecArray | null = mayBeItem ? BULLET.exec(line.text) : null;
    if (bullet) {
      const item = (blocks.at(-1)?.item ?? 0) + 1;
      const marker: string = /\d/.test(bullet[0]) ? bullet[0].trim() : "•";
      span[0] = line.start + bullet[0].length;
      open = { kind: "list-item", span, level: 1, item, marker };
      addBlock(blocks, open);
    } else if (open) {
      open.span[1] = span[1];
    } else {
      open = { kind: "paragraph", span };
      addBlock(blocks, open);
    }
  }
}

function headingOf(text: string, lines: Line[]): { block: Block; lineCount: number } | null {
  const [first, second] = lines;
  if (!first || first.text.length > MAX_HEADING_LENGTH) return null;
  const span = spanOf(text, first);

  const hashes = HASHES.exec(first.text);
  if (hashes) {
    span[0] += hashes[0].length;
    return { block: { kind: "heading", span, level: hashes[1]?.length }, lineCount: 1 };
  }
  if (second && UNDERLINE.test(second.text)) {
    const level = second.text.startsWith("=") ? 1 : 2;
    return { block: { kind: "heading", span, level }, lineCount: 2 };
  }
  const division = second ? null : DIVISION.exec(first.text.trim());
  if (!division) return null;
  return { block: { kind: "heading", span, level: division[1] ? 2 : 3 }, lineCount: 1 };
}

function spanOf(text: string, line: Line): Span {
  return trimSpan(text, [line.start, line.start + line.text.length]);
}
