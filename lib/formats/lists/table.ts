import { stripVTControlCharacters } from "node:util";

export interface Row {
  /** From 1: the line of a text file, or the row of a sheet. */
  line: number;
  cells: string[];
}

export interface Table {
  /** Where the headings are. */
  line: number;
  names: string[];
  /** Null for a workbook, whose cells cannot spill into their neighbours. */
  delimiter: string | null;
  /** Its sheet's name, in a workbook with several. */
  sheet?: string;
  rows: Row[];
}

/** Tells the row of headings from the titles above it. */
export type HeadingTest = (names: readonly string[]) => boolean;

/** A title and a few notes may stand above the headings. */
export const LAST_HEADER_LINE = 30;

/** Headings and keys are compared by their letters alone, so "Source ID" is "source_id". */
export function lettersOf(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}#]/gu, "")
    .replace(/(?<=.)#/, "no");
}

/** The column that has the earliest of the `wanted` names, other than `taken`. -1 if none has. */
export function columnOf(names: readonly string[], wanted: readonly string[], taken = -1): number {
  const keys = names.map(lettersOf);
  return wanted.map((name) => keys.indexOf(name)).find((at) => at >= 0 && at !== taken) ?? -1;
}

/** Text typed with a delimiter and no quotation marks spills from the last column into more cells. */
export function withSpillRejoined({ names }: Table, cells: string[], joint: string): string[] {
  const last = names.length - 1;
  const spilled = cells.slice(last).filter((cell) => cell !== "");
  return [...cells.slice(0, last), spilled.join(joint)];
}

/** For a row whose text has spilled where it cannot be rejoined. It follows the row's name. */
export function spillFault(delimiter: string): string {
  const separator = delimiter === "\t" ? "a tab" : `"${delimiter}"`;
  return `has more cells than there are headings. Put quotation marks around text that holds ${separator}.`;
}

/** False for empty rows, the headings again, a Markdown table's rule, and a total. */
export function holdsData({ cells }: Row, names: readonly string[]): boolean {
  const filled = cells.filter((cell) => cell !== "");
  if (filled.every((cell) => /^(?::?-+:?|`{3,})$/.test(cell))) return false;
  if (cells.every((cell, at) => cell === (names[at] ?? ""))) return false;
  const [first = "", ...others] = filled;
  return !(/^(?:grand )?totals?\b:?$/i.test(first) && others.every((cell) => /^\d+$/.test(cell)));
}

/** A note below the list: a few words, alone in their row and outside the column that matters. */
export function isRemark({ cells }: Row, mainColumn: number): boolean {
  const [first = "", ...others] = cells.filter((cell) => cell !== "");
  return others.length === 0 && !cells[mainColumn] && /\S\s+\S+\s+\S|:|^#\s/.test(first);
}

/** A cell or a JSON value on one line. Anything but text or a number is empty. */
export function cellText(value: unknown): string {
  const isText = typeof value === "string" || typeof value === "number";
  if (!isText) return "";
  // Text that was copied from a terminal or a database can bring colour codes and padding along.
  return stripVTControlCharacters(String(value))
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** For messages: "line 4", or "row 4 of the sheet Claims". */
export function placeOf({ delimiter, sheet }: Table, line: number): string {
  if (delimiter !== null) return `line ${line}`;
  return sheet === undefined ? `row ${line}` : `row ${line} of the sheet "${sheet}"`;
}
