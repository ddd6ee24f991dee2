import { addBlock } from "@/lib/documents/blocks";
import type { Block, LineBoxes } from "@/lib/documents/document";
import type { Line, Paragraph, Word } from "@/lib/documents/pdf/layout";
import { addWordBox, startLineBoxes } from "@/lib/documents/pdf/page-boxes";
import { BULLET } from "@/lib/documents/pdf/paragraphs";
import { hasUnspacedScript } from "@/lib/text/characters";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";

/** Writes paragraphs out as a reading's text. Line ends stay, for the matcher to read either way. */
export class Writer {
  readonly blocks: Block[] = [];
  readonly noteMarks: Record<number, string> = {};
  private readonly parts: string[] = [];
  private length = 0;

  constructor(private readonly headings: Map<Paragraph, number>) {}

  get text(): string {
    return this.parts.join("");
  }

  /** Writes part of a page, adds its lines to `boxes`, and returns where it is in the text. */
  writeAll(paragraphs: Paragraph[], boxes: LineBoxes[]): Span {
    let start: number | undefined;
    for (const paragraph of paragraphs) {
      if (this.length > 0) this.write(paragraph.continues ? "\n" : "\n\n");
      start ??= this.length;
      this.writeParagraph(paragraph, boxes);
    }
    return [start ?? this.length, this.length];
  }

  private writeParagraph(paragraph: Paragraph, boxes: LineBoxes[]): void {
    const block = paragraph.continues ? itemAt(this.blocks, -1) : this.startBlock(paragraph);
    paragraph.lines.forEach((line, index) => {
      if (index > 0) this.write("\n");
      const skipsBullet = index === 0 && !paragraph.continues && block.kind === "list-item";
      boxes.push(this.writeLine(line, line.words.slice(skipsBullet ? 1 : 0)));
    });
    block.span[1] = this.length;
  }

  private startBlock(paragraph: Paragraph): Block {
    const span: Span = [this.length, this.length];
    const level = this.headings.get(paragraph);
    const { words } = itemAt(paragraph.lines, 0);
    let block: Block = level ? { kind: "heading", span, level } : { kind: "paragraph", span };
    if (words.length > 1 && BULLET.test(itemAt(words, 0).text)) {
      const item = (this.blocks.at(-1)?.item ?? 0) + 1;
      block = { kind: "list-item", span, level: 1, item, marker: "•" };
    }
    addBlock(this.blocks, block);
    return block;
  }

  private writeLine(line: Line, words: Word[]): LineBoxes {
    const boxes = startLineBoxes(this.length, line);
    words.forEach((word, index) => {
      if (word.mark) this.noteMarks[this.length + word.text.length] = word.mark;
      const text = word.text + separator(word, words[index + 1]);
      addWordBox(boxes, word, text.length);
      this.write(text);
    });
    return boxes;
  }

  private write(text: string): void {
    this.parts.push(text);
    this.length += text.length;
  }
}

function separator(word: Word, next: Word | undefined): string {
  if (!next || next.gap === "none") return "";
  const unspacedSides = [word.text.slice(-1), next.text.charAt(0)].filter(hasUnspacedScript).length;
  // Typesetters put room between Japanese or Chinese and a Latin word whether or not the writer
  // typed a space. A line end there matches both spellings.
  if (unspacedSides === 1) return "\n";
  const isJustifying = next.gap === "room" && Math.abs(next.left - word.right) < word.size * 0.6;
  return unspacedSides === 2 && isJustifying ? "" : " ";
}
