import type { Code, Heading, List, Paragraph, RootContent, Table } from "mdast";
import { BOLD_LINE_LEVEL } from "@/lib/documents/bold-lines";
import { HIDING } from "@/lib/documents/hidden";
import { withoutAnchor } from "@/lib/documents/markdown/heading-anchor";
import { addInline, addValue, type Piece, spanOf } from "@/lib/documents/markdown/inline";
import type { BlockShape } from "@/lib/documents/reading-builder";

/** Adds block-level nodes. `shape` is what a paragraph among them becomes. */
export function addFlow(piece: Piece, nodes: RootContent[], shape: BlockShape): void {
  const { out, base } = piece;
  const blocksBefore = out.builder.blockCount;
  for (const node of nodes) {
    // Only the first block of a list item carries its bullet.
    if (shape.marker !== undefined && out.builder.blockCount > blocksBefore) {
      shape = { kind: shape.kind, level: shape.level, item: shape.item };
    }
    switch (node.type) {
      case "heading":
        addHeading(piece, node);
        break;
      case "paragraph":
        addParagraph(piece, node, shape);
        break;
      case "blockquote":
        addFlow(piece, node.children, shape.kind === "paragraph" ? { kind: "quotation" } : shape);
        break;
      case "footnoteDefinition":
        addFlow(piece, node.children, { kind: "paragraph" });
        break;
      case "list":
        addList(piece, node, (shape.level ?? 0) + 1);
        break;
      case "table":
        addTable(piece, node);
        break;
      case "code":
        addCode(piece, node, shape);
        break;
      case "html":
        out.startBlock(shape);
        out.addHtml(node.value, base + spanOf(node)[0], shape);
        break;
      case "definition":
        // "[//]: # (words)" is how Markdown is given a comment without HTML.
        out.builder.hidden.add(
          /^#?$/.test(node.url) ? HIDING.comment : HIDING.description,
          node.title ?? "",
        );
        break;
      default:
        // A rule shows no words.
        break;
    }
  }
}

function addHeading(piece: Piece, { depth, children }: Heading): void {
  const shown = children.map((child) =>
    child.type === "text" && child === children.at(-1)
      ? { ...child, value: withoutAnchor(child.value) }
      : child,
  );
  piece.out.startBlock({ kind: "heading", level: depth });
  addInline(piece, shown);
}

function addParagraph(piece: Piece, { children }: Paragraph, shape: BlockShape): void {
  const [first, second] = children;
  const isWholeLine =
    !second || second.type === "break" || (second.type === "text" && /^[\r\n]/.test(second.value));
  const isOneLine = first?.position?.start.line === first?.position?.end.line;
  const opensWithHeading =
    shape.kind === "paragraph" && first?.type === "strong" && isWholeLine && isOneLine;
  if (opensWithHeading) {
    piece.out.startBlock({ kind: "heading", level: BOLD_LINE_LEVEL, bold: true });
    addInline(piece, [first]);
  }
  piece.out.startBlock(shape);
  addInline(piece, opensWithHeading ? children.slice(1) : children);
}

function addList(piece: Piece, list: List, level: number): void {
  list.children.forEach((item, index) => {
    const marker = list.ordered ? `${(list.start ?? 1) + index}.` : "•";
    addFlow(piece, item.children, { kind: "list-item", level, item: index + 1, marker });
  });
}

function addTable(piece: Piece, table: Table): void {
  for (const row of table.children) {
    piece.out.startBlock({ kind: "table-row" });
    for (const cell of row.children) {
      piece.out.addText("\t", piece.base + spanOf(cell)[0]);
      addInline(piece, cell.children);
    }
  }
}

function addCode(piece: Piece, code: Code, shape: BlockShape): void {
  const [start, end] = spanOf(code);
  const fenceLine = /^(?:```|~~~).*\r?\n?/.exec(piece.markdown.slice(start, end))?.[0] ?? "";
  piece.out.startBlock({ ...shape, kind: "code" });
  addValue(piece, code.value, [start + fenceLine.length, end], false);
}
