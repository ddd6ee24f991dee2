import type { Nodes, PhrasingContent } from "mdast";
import { decodeString } from "micromark-util-decode-string";
import { HIDING } from "@/lib/documents/hidden";
import type { VisibleText } from "@/lib/documents/markdown/html";
import type { Span } from "@/lib/text/span";

/** A parsed piece of a file. Adding `base` to an offset in `markdown` gives one in the file. */
export interface Piece {
  markdown: string;
  base: number;
  out: VisibleText;
}

const SPELLED = /\\[!-/:-@[-`{-~]|&#?\w{1,32};/y;

export function spanOf(node: Nodes): Span {
  return [node.position?.start.offset ?? 0, node.position?.end.offset ?? 0];
}

export function addInline(piece: Piece, nodes: PhrasingContent[]): void {
  for (const node of nodes) addNode(piece, node);
}

function addNode(piece: Piece, node: PhrasingContent): void {
  const { markdown, base, out } = piece;
  const [start, end] = spanOf(node);
  const lengthBefore = out.builder.length;
  switch (node.type) {
    case "text":
      addValue(piece, node.value, [start, end], true);
      return;
    case "inlineCode":
      addValue(piece, node.value, [start + 1, end], false);
      return;
    case "break":
      out.addText("\n", base + end - 1);
      return;
    case "html":
      out.addHtml(node.value, base + start);
      return;
    case "delete":
      addInline(piece, node.children);
      out.builder.styleSince("struck", lengthBefore);
      return;
    case "emphasis":
    case "strong": {
      const width = node.type === "strong" ? 2 : 1;
      const isLiteral = isArithmetic(markdown, [start, end], width);
      if (isLiteral) out.addText(markdown.slice(start, start + width), base + start);
      addInline(piece, node.children);
      if (isLiteral) out.addText(markdown.slice(end - width, end), base + end - width);
      else out.builder.styleSince("emphasised", lengthBefore);
      return;
    }
    case "link":
    case "linkReference":
      addInline(piece, node.children);
      if (node.type === "link") out.builder.hidden.add(HIDING.description, node.title ?? "");
      return;
    case "image":
    case "imageReference":
      out.builder.hidden.add(HIDING.description, node.alt ?? "");
      return;
    default:
      // A footnote's mark is not among the words that are read.
      return;
  }
}

/** CommonMark sees emphasis in "2*4 or 2*6", and dropping its marks would invent 24 and 26. */
function isArithmetic(markdown: string, [start, end]: Span, width: number): boolean {
  const opening = markdown.charAt(start - 1) + markdown.charAt(start + width);
  const closing = markdown.charAt(end - width - 1) + markdown.charAt(end);
  if (/\d\d/.test(opening) || /\d\d/.test(closing)) return true;
  const bothInsideWords = /^\w{4}$/.test(opening + closing);
  return bothInsideWords && /\s/.test(markdown.slice(start, end));
}

/**
 * Adds a node's text. The parser says only where the whole node lies, so this walks the text and
 * the file together, stepping over indents, quotation marks at line starts, and spelled characters.
 */
export function addValue(piece: Piece, value: string, span: Span, decodes: boolean): void {
  const { markdown, base, out } = piece;
  const text = value.replace(/\r\n?/g, "\n");
  let [at] = span;
  if (markdown.slice(...span) === text) {
    out.addText(text, base + at);
    return;
  }

  let runStart = 0;
  let index = 0;
  const flush = (): void => {
    out.addText(text.slice(runStart, index), base + at - (index - runStart));
    runStart = index;
  };
  while (index < text.length && at < span[1]) {
    const spelling = decodes ? spellingAt(markdown, at) : null;
    if (spelling) {
      flush();
      out.addSpelled(spelling, base + at);
      runStart = index += decodeString(spelling).length;
      at += spelling.length;
    } else if (
      markdown[at] === text[index] ||
      (text[index] === "\n" && isLoneReturn(markdown, at))
    ) {
      index++;
      at++;
    } else {
      flush();
      at++;
    }
  }
  flush();
  out.addText(text.slice(index), base + at);
}

function spellingAt(markdown: string, at: number): string | null {
  SPELLED.lastIndex = at;
  const spelling = SPELLED.exec(markdown)?.[0];
  return spelling && decodeString(spelling) !== spelling ? spelling : null;
}

function isLoneReturn(markdown: string, at: number): boolean {
  return markdown[at] === "\r" && markdown[at + 1] !== "\n";
}
