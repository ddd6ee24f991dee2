import { BLOCKS, type Element, LISTS } from "@/lib/documents/html/elements";
import type { BlockShape, ReadingBuilder } from "@/lib/documents/reading-builder";
import type { Span } from "@/lib/text/span";

interface List {
  items: number;
  /** Null for bullets. */
  nextNumber: number | null;
}

const PARAGRAPH: BlockShape = { kind: "paragraph" };
/** A lone space between words needs no work. A no-break space is not white space to HTML. */
const WORDS_OR_SPACE = /[ \t\r\n\f]+|[^ \t\r\n\f]+(?: [^ \t\r\n\f]+){0,200}/g;

/** Lays visible text out in blocks, with white space collapsed as a browser collapses it. */
export class Flow {
  private readonly shapes: BlockShape[] = [];
  private readonly lists: List[] = [];
  /** The block that the next words will start. */
  private next: BlockShape | null = PARAGRAPH;
  private gap = "";
  /** A cell's first paragraph stays in its row. */
  private inEmptyCell = false;

  constructor(private readonly builder: ReadingBuilder) {}

  private get shape(): BlockShape {
    return this.shapes.at(-1) ?? PARAGRAPH;
  }

  open(element: Element): void {
    const { name, attributes } = element;
    if (name === "br") this.breakLine();
    if (name === "td" || name === "th") this.openCell();
    if (!BLOCKS.has(name)) return;
    if (LISTS.has(name)) {
      const start = Number.parseInt(attributes.start ?? "", 10);
      const first = Number.isNaN(start) ? 1 : start;
      this.lists.push({ items: 0, nextNumber: name === "ol" ? first : null });
    }
    const own = this.ownShape(name);
    // Only the first block of a list item carries its bullet.
    const { kind, level, item } = own ?? this.shape;
    if (kind === "table-row") this.shapes.push(PARAGRAPH);
    else this.shapes.push({ kind, ...(level && { level }), ...(item && { item }) });
    if (own) this.inEmptyCell = false;
    if (own) this.next = own;
    else if (!this.inEmptyCell) this.next ??= this.shape;
  }

  close({ name }: Element): void {
    if (!BLOCKS.has(name)) return;
    if (LISTS.has(name)) this.lists.pop();
    this.shapes.pop();
    if (name === "tr") this.inEmptyCell = false;
    if (!this.inEmptyCell) this.next = this.shape;
  }

  addText(text: string, [start, end]: Span): void {
    if (this.shape.kind === "code") {
      this.addCode(text, start);
    } else if (text.length !== end - start && text.trim() !== "") {
      this.beginWords(start);
      this.builder.appendSpelled(text, [start, end]);
    } else {
      for (const { 0: run, index } of text.matchAll(WORDS_OR_SPACE))
        this.addRun(run, start + index);
    }
  }

  private addRun(run: string, fileOffset: number): void {
    if (run.trim() === "") {
      this.gap ||= run.includes("\u00a0") ? "\u00a0" : " ";
      return;
    }
    this.beginWords(fileOffset);
    this.builder.append(run, fileOffset);
  }

  private addCode(text: string, fileOffset: number): void {
    for (const { 0: line, index } of text.matchAll(/[^\r]+/g)) {
      this.beginWords(fileOffset);
      this.builder.append(line, fileOffset + index);
    }
  }

  private beginWords(fileOffset: number): void {
    if (this.next) this.builder.startBlock(this.next);
    else this.builder.append(this.gap, fileOffset);
    this.next = null;
    this.gap = "";
    this.inEmptyCell = false;
  }

  /** Old pages divide paragraphs with two line breaks. */
  private breakLine(): void {
    if (this.gap === "\n") this.next ??= this.shape;
    if (!this.inEmptyCell) this.gap = "\n";
  }

  private openCell(): void {
    if (this.next?.kind !== "table-row") this.next = null;
    this.gap = this.inEmptyCell ? `${this.gap}\t`.slice(-20) : "\t";
    this.inEmptyCell = true;
  }

  private ownShape(name: string): BlockShape | null {
    if (/^h[1-6]$/.test(name)) return { kind: "heading", level: Number(name[1]) };
    if (name === "pre") return { ...(this.shape.item && this.shape), kind: "code" };
    if (name === "tr") return { kind: "table-row" };
    if (name === "blockquote" && this.shape.kind === "paragraph") return { kind: "quotation" };
    if (name !== "li") return null;
    const list = this.lists.at(-1) ?? { items: 0, nextNumber: null };
    const marker = list.nextNumber === null ? "•" : `${list.nextNumber++}.`;
    return { kind: "list-item", level: Math.max(1, this.lists.length), item: ++list.items, marker };
  }
}
