import { stringify } from "csv-stringify/sync";
import { escapeInline, escapePipes } from "./escape-markdown";

export { writeXlsx } from "./xlsx";

/** A spreadsheet runs such a cell as a formula, even after leading spaces. */
const STARTS_LIKE_A_FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const PLAIN_NUMBER = /^-\d+(?:\.\d+)?$/;

function asText(cell: string): string {
  return STARTS_LIKE_A_FORMULA.test(cell) && !PLAIN_NUMBER.test(cell) ? `'${cell}` : cell;
}

/** Takes off the apostrophe that `writeCsv` puts before text that starts like a formula. */
export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && STARTS_LIKE_A_FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}

/** For the rows that follow a `writeCsv` in the same file. */
export function csvRows(rows: string[][]): string {
  return stringify(
    rows.map((row) => row.map(asText)),
    // Where the list separator is a semicolon, an unquoted one would start a cell of its own.
    { record_delimiter: "\r\n", quoted_match: /[;\t\r\n]/ },
  );
}

/** The byte-order mark is what tells Excel that the file is UTF-8. */
export function writeCsv(rows: string[][]): string {
  return `\ufeff${csvRows(rows)}`;
}

function markdownRow(cells: string[]): string {
  const written = cells.map((cell) =>
    escapePipes(escapeInline(cell.trim())).replace(/\r\n?|\n/g, "<br>"),
  );
  return `| ${written.join(" | ")} |\n`;
}

/** The first row is the header. */
export function writeMarkdownTable(rows: string[][]): string {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width === 0) return "";
  const filled = rows.map((row) => Array.from({ length: width }, (_, at) => row[at] ?? ""));
  return filled.toSpliced(1, 0, Array<string>(width).fill("---")).map(markdownRow).join("");
}
