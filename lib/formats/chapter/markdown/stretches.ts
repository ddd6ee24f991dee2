import type { Nodes, PhrasingContent } from "mdast";
import type { Document } from "@/lib/documents/document";
import { splitFrontMatter } from "@/lib/documents/front-matter";
import { spanOf } from "@/lib/documents/markdown/inline";
import { definitionsFor, parseMarkdown } from "@/lib/documents/markdown/parse";
import { piecesOf } from "@/lib/documents/markdown/pieces";
import { isParsable, withPlainSpaces } from "@/lib/documents/markdown/read";
import { itemAt } from "@/lib/text/item-at";
import { type Span, trimSpan } from "@/lib/text/span";
import { markdownSpan, readingOffset } from "../markup";
import { itemsWithin } from "../spans";

/** A run of words that no inline markup leaves: a paragraph's, a heading's or a cell's. */
export interface Stretch {
  /** "raw" is HTML, or Markdown that was too tangled to parse. */
  kind: "paragraph" | "heading" | "tableCell" | "code" | "raw";
  /** In the Markdown. */
  place: Span;
  /** In the reading. */
  span: Span;
  /** Adding `base` to their offsets gives those of the Markdown. */
  nodes: PhrasingContent[];
  base: number;
}

function readingSpan(document: Document, [start, end]: Span): Span {
  return trimSpan(document.text, [readingOffset(document, start), readingOffset(document, end)]);
}

function unparsed(document: Document, place: Span): Stretch[] {
  const [start, end] = readingSpan(document, place);
  // A block of code starts at its indent.
  const spanOfBlock = ({ span }: { span: Span }): Span => trimSpan(document.text, span);
  return itemsWithin(document.blocks, spanOfBlock, [start, end]).map((block) => ({
    kind: block.kind === "code" ? "code" : "raw",
    place: markdownSpan(document, spanOfBlock(block)),
    span: spanOfBlock(block),
    nodes: [],
    base: 0,
  }));
}

function stretchesUnder(node: Nodes, base: number, document: Document): Stretch[] {
  if (node.type === "html" || node.type === "code") {
    const [start, end] = spanOf(node);
    return unparsed(document, [base + start, base + end]);
  }
  if (node.type !== "paragraph" && node.type !== "heading" && node.type !== "tableCell") {
    const children = "children" in node ? node.children : [];
    return children.flatMap((child) => stretchesUnder(child, base, document));
  }
  const nodes = node.children;
  if (nodes.length === 0) return [];
  const place: Span = [base + spanOf(itemAt(nodes, 0))[0], base + spanOf(itemAt(nodes, -1))[1]];
  const span = readingSpan(document, place);
  return span[0] < span[1] ? [{ kind: node.type, place, span, nodes, base }] : [];
}

/** The stretches, in order, of those pieces of the file for which `isWanted` holds. */
export function* stretchesOf(
  markdown: string,
  document: Document,
  labels: Set<string>,
  isWanted: (inReading: Span) => boolean,
): Iterable<Stretch> {
  const file = withPlainSpaces(markdown);
  for (const place of piecesOf(file, splitFrontMatter(file).bodyStart)) {
    if (!isWanted(readingSpan(document, place))) continue;
    const piece = file.slice(...place);
    if (!isParsable(piece)) {
      yield* unparsed(document, place);
      continue;
    }
    const definitions = definitionsFor(piece, labels);
    for (const node of parseMarkdown(definitions + piece)) {
      yield* stretchesUnder(node, place[0] - definitions.length, document);
    }
  }
}
