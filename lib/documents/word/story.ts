import type { Colour } from "@/lib/documents/colour";
import type { CellStart, Typesetting } from "@/lib/documents/document";
import { HIDING } from "@/lib/documents/hidden";
import { child, descendants, valueAt, type XmlNode } from "@/lib/documents/office/xml";
import { type BlockShape, ReadingBuilder } from "@/lib/documents/reading-builder";
import { shaded } from "@/lib/documents/word/look";
import { type Run, type RunReader, shownChildren } from "@/lib/documents/word/runs";
import type { Shapes } from "@/lib/documents/word/shapes";
import { setting, type Styles } from "@/lib/documents/word/styles";

/** Where a paragraph stands. */
export interface Place {
  background: Colour | null;
  /** A table inside a table counts as part of the outer one's cell. */
  cell?: Omit<CellStart, "at">;
  inBox?: true;
  /** Such as "footnote 3", outside the body. */
  note?: string;
}

const ROW: BlockShape = { kind: "table-row" };
/** Word's own limit. */
const MOST_COLUMNS = 63;

/** Adds paragraphs and tables to a reading, with tracked changes accepted. */
export class StoryWriter {
  readonly builder = new ReadingBuilder();
  /** Its notes go by the file's own ids, until they have been numbered. */
  readonly typesetting: Typesetting = { code: [], indents: {}, noteReferences: [], cells: [] };
  private tables = 0;
  /** Runs that wait for the next paragraph, because the break between the two was deleted. */
  private carried: Run[] = [];
  /** A cell's first paragraph stays in its row. */
  private inEmptyCell = false;
  /** A picture or shape on this page may lie behind the text, as on a cover. */
  private overArtwork = false;

  constructor(
    private readonly styles: Styles,
    private readonly runs: RunReader,
    private readonly shapes: Shapes,
  ) {}

  add(node: XmlNode, place: Place): void {
    if (node.name === "p") this.addParagraph(node, place);
    else if (node.name === "tbl") this.addTable(node, place);
    else if (node.name === "altChunk") this.runs.hasUnreadObjects = true;
    else if (node.name === "del" || node.name === "moveFrom") this.addDeleted(node);
    else for (const inner of shownChildren(node)) this.add(inner, place);
  }

  /** Ends a cell, a note or the body, none of which runs on into what follows. */
  finishStory(place: Place): void {
    if (this.carried.length === 0) return;
    this.addParagraph({ name: "p", attributes: {}, children: [], text: "" }, place);
  }

  private addParagraph(paragraph: XmlNode, place: Place): void {
    const own = child(paragraph, "pPr");
    const styleId = valueAt(own, "pStyle");
    const settings = [own, ...this.styles.settings(styleId, "pPr")];
    const anchors = descendants(paragraph, "anchor");
    this.overArtwork ||= anchors.some(({ attributes }) => attributes.behindDoc === "1");
    const background = shaded(setting(settings, "shd"), this.overArtwork ? null : place.background);
    const styleSettings = this.styles.settings(styleId, "rPr");
    for (const run of this.runs.read(paragraph, { styleSettings, background }))
      this.carried.push(run);
    if (this.overArtwork && endsPage(paragraph)) this.overArtwork = false;

    if (child(own, "rPr", "del") ?? child(own, "rPr", "moveFrom")) {
      this.runs.trackedChanges++;
      return;
    }
    const runs = this.carried.splice(0);
    const { shape, label } = this.shapes.of({
      styleName: this.styles.nameOf(styleId),
      settings,
      runs,
    });
    if (runs.some(({ hiding, text }) => !hiding && text.trim() !== "")) {
      this.startBlock(shape, place);
      if (place.cell) this.typesetting.cells.push({ at: this.builder.length, ...place.cell });
      const indent = indentOfCode(runs);
      if (indent !== "") this.typesetting.indents[this.builder.blockCount] = indent;
      if (label) this.builder.append(`${label} `, 0);
    }
    for (const run of runs) this.addRun(run);
    const endsHidden = runs.at(-1)?.hiding;
    if (endsHidden) this.builder.hidden.extend(endsHidden, "\n");

    // Boxes follow their paragraph, so that they divide none of its sentences.
    for (const box of this.runs.textBoxes.splice(0)) {
      this.add(box, { ...place, background: null, inBox: true });
      this.finishStory(place);
    }
  }

  private startBlock(shape: BlockShape, { cell, inBox, note }: Place): void {
    const isOwnKind = shape.kind === "list-item" || (shape.kind === "heading" && !shape.bold);
    if (note) this.builder.startBlock({ kind: "paragraph", note });
    // Bold words in a box label a diagram, and head nothing that follows it.
    else if (inBox && shape.bold) this.builder.startBlock({ kind: "paragraph" });
    else if (!cell || isOwnKind) this.builder.startBlock(shape);
    else if (!this.inEmptyCell) this.builder.startBlock(ROW);
    this.inEmptyCell = false;
  }

  private addRun(run: Run): void {
    const { text, hiding, leavesGap, bold, italic, struck, isCode, cites } = run;
    const start = this.builder.length;
    if (hiding) this.builder.hidden.extend(hiding, text);
    if (!hiding || leavesGap) this.builder.append(hiding ? " " : text, 0);
    if (bold || italic) this.builder.styleSince("emphasised", start);
    if (struck) this.builder.styleSince("struck", start);
    const end = this.builder.length;
    if (isCode && end > start) this.typesetting.code.push([start, end]);
    if (cites) this.typesetting.noteReferences.push({ at: end, note: cites });
  }

  private addTable(table: XmlNode, place: Place): void {
    const isStyled = this.styles.shadesCells(valueAt(table, "tblPr", "tblStyle"));
    const under = shaded(child(table, "tblPr", "shd"), isStyled ? null : place.background);
    const number = this.tables++;
    for (const [rowIndex, row] of descendants(table, "tr").entries()) {
      if (child(row, "trPr", "del")) {
        this.addDeleted(row);
        continue;
      }
      this.builder.startBlock(ROW);
      let column = 0;
      for (const cell of descendants(row, "tc")) {
        const background = shaded(child(cell, "tcPr", "shd"), under);
        const position = place.cell ?? { table: number, row: rowIndex, column };
        const inCell: Place = { ...place, background, cell: position };
        column += columnsOf(cell);
        this.builder.append("\t", 0);
        this.inEmptyCell = true;
        this.add(cell, inCell);
        this.finishStory(inCell);
      }
    }
    this.inEmptyCell = false;
  }

  private addDeleted(node: XmlNode): void {
    this.runs.trackedChanges++;
    const words = [...descendants(node, "delText"), ...descendants(node, "t")];
    this.builder.hidden.add(HIDING.deleted, words.map(({ text }) => text).join(" "));
  }
}

function indentOfCode(runs: Run[]): string {
  if (!runs.some(({ isCode }) => isCode)) return "";
  const shown = runs.map(({ hiding, text }) => (hiding ? "" : text)).join("");
  return /^[^\S\n]*/.exec(shown)?.[0] ?? "";
}

function columnsOf(cell: XmlNode): number {
  const span = Math.trunc(Number(valueAt(cell, "tcPr", "gridSpan")));
  return span >= 1 ? Math.min(span, MOST_COLUMNS) : 1;
}

function endsPage(paragraph: XmlNode): boolean {
  return (
    descendants(paragraph, "br").some(({ attributes }) => attributes.type === "page") ||
    descendants(paragraph, "lastRenderedPageBreak").length > 0 ||
    child(paragraph, "pPr", "sectPr") !== undefined
  );
}
