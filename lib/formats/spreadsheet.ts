import { stringify } from "csv-stringify/sync";

/** A spreadsheet runs such a cell as a formula, even after leading spaces. */
const STARTS_LIKE_A_FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const PLAIN_NUMBER = /^-\d+(?:\.\d+)?$/;

function asText(cell: string): string {
  return STARTS_LIKE_A_FORMULA.test(cell) && !PLAIN_NUMBER.test(cell) ? `'${cell}` : cell;
}

/** The byte-order mark is what tells Excel that the file is UTF-8. */
export function writeCsv(rows: string[][]): string {
  const body = stringify(
    rows.map((row) => row.map(asText)),
    // Where the list separator is a semicolon, an unquoted one would start a cell of its own.
    { record_delimiter: "\r\n", quoted_match: /[;\t\r\n]/ },
  );
  return `\ufeff${body}`;
}
