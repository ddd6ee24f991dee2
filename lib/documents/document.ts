import type { OffsetMap } from "@/lib/text/offset-map";
import type { Span } from "@/lib/text/span";

export type BlockKind = "heading" | "paragraph" | "list-item" | "quotation" | "code" | "table-row";

export interface Block {
  kind: BlockKind;
  span: Span;
  /** A heading's level from 1, or a list item's depth from 1. */
  level?: number;
  /** Counted from 1 under the nearest heading. A list belongs to the paragraph before it. */
  paragraph?: number;
  /** A list item's place in its list, from 1. */
  item?: number;
  /** A list item's bullet or number, which is not part of the text. */
  marker?: string;
  /** The index of the heading that this block is under. For a heading, that is its parent. */
  heading?: number;
  /** Its number if lists, tables and code count as paragraphs, where that is not `paragraph`. */
  otherCounts?: number[];
  /** A heading that is only a line in bold. */
  bold?: true;
  /** Under a bold line: its number under the true heading, where bold lines are paragraphs. */
  countPastBold?: number;
  /** Where it stands outside the body of a Word file: "footnote 3", "endnote 1" or "header". */
  note?: string;
}

/** The words of one subtitle, and the seconds at which they appear and go. */
export interface Cue {
  span: Span;
  start: number;
  end: number;
  speaker?: string;
}

/**
 * Where a line of a PDF is drawn, in half points on the page turned to make it level. Three numbers
 * follow for each word: its length in the text, where it starts and how wide it is.
 */
export type LineBoxes = [offset: number, angle: number, top: number, height: number, ...number[]];

export interface Page {
  span: Span;
  /** The number to cite: the one printed on the page, else the file's label, else its place. */
  label: string;
  /** The file's own label, where that is not the printed number. */
  otherLabel?: string;
  /** Its footnotes, headers and footers. They follow the last page, so as to interrupt no sentence. */
  aside?: Span;
  /** Its whole body is a figure or table that was set aside too. */
  isAllAside?: true;
  lines?: LineBoxes[];
}

export interface Origin extends OffsetMap {
  /** For a character that the file spells out, as "&amp;": its end in the text, then in the file. */
  spelledEnds?: Record<number, number>;
}

export interface SourceMetadata {
  id?: string;
  title?: string;
  author?: string;
  date?: string;
  url?: string;
  license?: string;
}

/** Text that the file holds and that nobody reading it would see. It is never part of `text`. */
export interface HiddenText {
  /** In plain words, such as "an HTML comment" or "white on white". */
  how: string;
  text: string;
  /** The offset in the reading where it would have stood. */
  at: number;
  /** Hidden as menus and notes to editors always are. It is flagged only for what it says. */
  ordinary?: true;
}

/** Where the text of a table's cell starts. Tables, rows and columns are counted from 0. */
export interface CellStart {
  at: number;
  table: number;
  row: number;
  column: number;
}

/** What a Word file shows beyond its words and blocks, and a chapter keeps when it is converted. */
export interface Typesetting {
  /** Text in a typewriter face or a style for code. */
  code: Span[];
  /** The white space before a line of code, by the index of its block. */
  indents: Record<number, string>;
  /** Where each note is cited. `note` is as in its blocks. */
  noteReferences: { at: number; note: string }[];
  /** One for each block and cell in a table, in reading order. */
  cells: CellStart[];
}

/**
 * What a reader sees in one version of a file. Every anchor points into `text`.
 * It is plain JSON, because the server stores it as it is.
 */
export interface Document {
  format: string;
  readerVersion: number;
  text: string;
  /** In reading order, never overlapping. */
  blocks: Block[];
  /** Empty for a format without pages. */
  pages: Page[];
  metadata: SourceMetadata;
  /** Things a person should know about the file, in plain words. */
  notices: string[];
  /** From `text` back to the decoded file. `fileSpan` reads it. */
  origin?: Origin;
  /** Text that is shown in italics or bold. */
  emphasised?: Span[];
  /** Text that is shown crossed out. */
  struck?: Span[];
  hidden?: HiddenText[];
  /** The marks of footnotes and citations that were left out of `text`, by where each stood. */
  noteMarks?: Record<number, string>;
  /** In reading order, for subtitles. */
  cues?: Cue[];
  typesetting?: Typesetting;
}
