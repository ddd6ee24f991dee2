import { CsvError, parse } from "csv-parse/sync";
import { InputError } from "@/lib/text/input-error";
import { findColumns, recordFrom, type ClaimRecord, type Columns } from "./fields";

const DELIMITERS = [",", ";", "\t", "|"];
/** A title and a few notes may stand above the headings. */
const LAST_HEADER_LINE = 30;

export interface Header {
  /** From 1. */
  line: number;
  delimiter: string;
  names: string[];
  columns: Columns;
}

interface Row {
  line: number;
  cells: string[];
}

/** The first line that names a column of text, and one of ids or sources, under some delimiter. */
export function findHeader(text: string): Header | null {
  for (const [at, line] of text.split("\n", LAST_HEADER_LINE).entries()) {
    for (const delimiter of DELIMITERS) {
      const names = line.split(delimiter).map((name) => name.replaceAll('"', "").trim());
      const columns = findColumns(names);
      const isHeader = columns.text !== null && (columns.id !== null || columns.sources.length > 0);
      if (isHeader) return { line: at + 1, delimiter, names, columns };
    }
  }
  return null;
}

function rowsUnder(text: string, header: Header): Row[] {
  const rows: Row[] = [];
  let lastLine = header.line;
  try {
    parse(text.split("\n").slice(header.line).join("\n"), {
      delimiter: header.delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      skip_empty_lines: true,
      on_record: (cells: string[], { lines }) => {
        lastLine = header.line + lines;
        const line = lastLine - (cells.join("").match(/\n/g)?.length ?? 0);
        rows.push({ line, cells: cells.map((cell) => cell.trim()) });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(
      `The row on line ${lastLine + 1} has a quotation mark that is never closed. Close it, or save the file again from a spreadsheet.`,
    );
  }
  return rows;
}

/** Empty rows, the headings again, a Markdown table's rule, and a note or total below the list. */
function holdsNoClaim({ cells }: Row, { names, columns }: Header): boolean {
  const filled = cells.filter((cell) => cell !== "");
  if (filled.every((cell) => /^(?::?-+:?|`{3,})$/.test(cell))) return true;
  if (cells.every((cell, at) => cell === (names[at] ?? ""))) return true;
  const [first = ""] = filled;
  if (
    /^(?:grand )?totals?\b:?$/i.test(first) &&
    filled.slice(1).every((cell) => /^\d+$/.test(cell))
  ) {
    return true;
  }
  const isOutsideText = !cells[columns.text ?? 0];
  return filled.length === 1 && isOutsideText && /\S+\s+\S+\s+\S|:|^#\s/.test(first);
}

function recordOf({ line, cells }: Row, { names, columns, delimiter }: Header): ClaimRecord {
  const record = recordFrom(cells, columns, `line ${line}`);
  const width = names.findLastIndex((name) => name !== "") + 1;
  const surplus = cells.slice(names.length).filter((cell) => cell !== "");
  if (surplus.length === 0) return record;

  // Several ids typed into the last column spill over. So does text, which must not be misread.
  const spilled = cells.slice(width - 1).filter((cell) => cell !== "");
  const areIds = spilled.every(
    (cell) => /^\S+$/.test(cell) && /\d/.test(cell) && /\p{L}/u.test(cell),
  );
  if (columns.sources.includes(width - 1) && areIds) {
    return { ...record, sources: [...record.sources, ...spilled] };
  }
  const separator = delimiter === "\t" ? "a tab" : `"${delimiter}"`;
  throw new InputError(
    `Line ${line} has more cells than there are headings. Put quotation marks around text that holds ${separator}.`,
  );
}

export function tableRecords(text: string, header: Header): ClaimRecord[] {
  const { names, columns, line } = header;
  const unknown = names.filter(
    (name, at) => name !== "" && at !== columns.id && at !== columns.text,
  );
  if (columns.sources.length === 0 && unknown.length > 0) {
    throw new InputError(
      `The headings on line ${line} name no column of sources. Call that column "source_id".`,
    );
  }
  return rowsUnder(text, header)
    .filter((row) => !holdsNoClaim(row, header))
    .map((row) => recordOf(row, header));
}
