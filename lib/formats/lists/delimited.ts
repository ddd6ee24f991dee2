import { CsvError, parse } from "csv-parse/sync";
import { InputError } from "@/lib/text/input-error";
import { holdsData, LAST_HEADER_LINE, type HeadingTest, type Row, type Table } from "./table";

const DELIMITERS = [",", ";", "\t", "|"];

export interface Header {
  /** From 1. */
  line: number;
  delimiter: string;
  names: string[];
}

/** The first line that has the wanted headings under some delimiter. */
export function findHeader(text: string, areHeadings: HeadingTest): Header | null {
  for (const [at, line] of text.split("\n", LAST_HEADER_LINE).entries()) {
    for (const delimiter of DELIMITERS) {
      const names = line.split(delimiter).map((name) => name.replaceAll('"', "").trim());
      if (areHeadings(names)) return { line: at + 1, delimiter, names };
    }
  }
  return null;
}

export function tableUnder(text: string, header: Header): Table {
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
  return { ...header, rows: rows.filter((row) => holdsData(row, header.names)) };
}
