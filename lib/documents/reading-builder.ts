import { addBlock } from "@/lib/documents/blocks";
import type { Block, Document } from "@/lib/documents/document";
import { HiddenCollector } from "@/lib/documents/hidden";
import { emptyOffsetMap, recordOffset } from "@/lib/text/offset-map";
import type { Span } from "@/lib/text/span";

/** What a reader makes of a file's body. `readDocument` adds what every format shares. */
export type Reading = Omit<Document, "format" | "readerVersion" | "metadata">;

export type FullReading = Reading & Pick<Document, "metadata">;

export type BlockShape = Omit<Block, "span">;

/** Collects a reading's text block by block, and remembers where in the file each part was. */
export class ReadingBuilder {
  readonly notices: string[] = [];
  readonly hidden = new HiddenCollector(() => this.length);
  private readonly parts: string[] = [];
  private readonly blocks: Block[] = [];
  private readonly styles = { emphasised: [] as Span[], struck: [] as Span[] };
  private readonly origin = emptyOffsetMap();
  private readonly spelledEnds: Record<number, number> = {};
  private shape: BlockShape = { kind: "paragraph" };
  private open: Block | null = null;
  /** Held back until text follows it, so that no block ends in white space. */
  private pendingSpace = "";
  length = 0;

  /** The block appears once it has some text. */
  startBlock(shape: BlockShape): void {
    this.shape = shape;
    this.open = null;
    this.pendingSpace = "";
  }

  get blockCount(): number {
    return this.blocks.length;
  }

  /** Adds text that starts at `fileOffset` and keeps in step with the file from there. */
  append(text: string, fileOffset: number): void {
    const visible = text.trimEnd();
    if (visible === "") {
      if (this.open) this.pendingSpace += text;
      return;
    }
    const keepsIndent = this.open !== null || this.shape.kind === "code";
    const added = keepsIndent ? visible : visible.trimStart();
    const block = this.open ?? this.openBlock();
    this.write(this.pendingSpace);
    recordOffset(this.origin, this.length, fileOffset + visible.length - added.length);
    this.write(added);
    block.span[1] = this.length;
    this.pendingSpace = text.slice(visible.length);
  }

  /** Adds a character that the file spells at more length, as "&" for "&amp;". */
  appendSpelled(text: string, fileSpan: Span): void {
    this.append(text, fileSpan[0]);
    if (text.trim() !== "") this.spelledEnds[this.length] = fileSpan[1];
  }

  styleSince(style: "emphasised" | "struck", start: number): void {
    if (this.length > start) this.styles[style].push([start, this.length]);
  }

  finish(): Reading {
    const { blocks, notices, styles, spelledEnds } = this;
    const origin = { ...this.origin, spelledEnds };
    const text = this.parts.join("");
    return { text, blocks, pages: [], notices, origin, ...styles, hidden: this.hidden.finish() };
  }

  private openBlock(): Block {
    if (this.blocks.length > 0) this.write("\n\n");
    this.open = { ...this.shape, span: [this.length, this.length] };
    addBlock(this.blocks, this.open);
    return this.open;
  }

  private write(text: string): void {
    if (text === "") return;
    this.parts.push(text);
    this.length += text.length;
  }
}
