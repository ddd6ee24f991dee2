import { type OfficeKind, OfficePackage } from "@/lib/documents/office/package";
import { child, childrenNamed, type XmlNode } from "@/lib/documents/office/xml";
import { holdsData, LAST_HEADER_LINE, type HeadingTest, type Row, type Table } from "./table";

const WORKBOOK: OfficeKind = {
  name: "workbook",
  program: "Excel",
  extension: ".xlsx",
  oldExtension: ".xls",
};
/** A stray cell at the sheet's far edge would otherwise cost thousands of empty ones in its row. */
const MOST_COLUMNS = 256;
/** Excel keeps this many digits, and writes 1.1 as 1.1000000000000001. */
const PRECISION = 15;

/** Plain or formatted text, without the pronunciation guide that Japanese cells carry. */
function stringOf(item: XmlNode | undefined): string {
  const pieces = [item, ...childrenNamed(item, "r")].map((node) => child(node, "t")?.text ?? "");
  const characterOf = (_: string, code: string): string =>
    String.fromCharCode(Number.parseInt(code, 16));
  return pieces.join("").replace(/_x([\dA-F]{4})_/gi, characterOf);
}

/** A formula is read by the value that it had when the file was saved. */
function cellOf(cell: XmlNode, strings: string[]): string {
  const value = child(cell, "v")?.text ?? "";
  const type = cell.attributes.t ?? "n";
  if (type === "inlineStr") return stringOf(child(cell, "is"));
  if (value === "") return "";
  if (type === "s") return strings[Number(value)] ?? "";
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  return type === "n" ? String(Number(Number(value).toPrecision(PRECISION))) : value;
}

/** From 0, for a name such as "C12". */
function columnOf(cellName: string): number {
  const letters = /^[A-Z]{1,3}/.exec(cellName)?.[0] ?? "";
  return (
    Array.from(letters).reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1
  );
}

function cellsOf(row: XmlNode, strings: string[]): string[] {
  const cells: (string | undefined)[] = [];
  for (const cell of childrenNamed(row, "c")) {
    const column = Math.max(columnOf(cell.attributes.r ?? ""), cells.length);
    if (column < MOST_COLUMNS) cells[column] = cellOf(cell, strings).trim();
  }
  return Array.from(cells, (cell) => cell ?? "");
}

/** A cell merged down several rows, such as one source for three claims, is shown in each. */
function fillMergedCells(sheet: XmlNode, rows: Row[]): void {
  const indexOfLine = new Map(rows.map(({ line }, index) => [line, index]));
  for (const { attributes } of childrenNamed(child(sheet, "mergeCells"), "mergeCell")) {
    const [, name = "", first, last] = /^([A-Z]+)(\d+):\1(\d+)$/.exec(attributes.ref ?? "") ?? [];
    const column = columnOf(name);
    let index = indexOfLine.get(Number(first)) ?? rows.length;
    const value = rows[index]?.cells[column];
    for (let row = rows[++index]; value && row && row.line <= Number(last); row = rows[++index]) {
      if (row.cells[column]) break;
      while (row.cells.length < column) row.cells.push("");
      row.cells[column] = value;
    }
  }
}

/** The table on each visible sheet that has the wanted headings. */
export function workbookTables(bytes: Uint8Array, areHeadings: HeadingTest): Table[] {
  const file = new OfficePackage(bytes, WORKBOOK);
  const mainPath = file.mainPath("xl/workbook.xml");
  const workbook = mainPath.endsWith(".xml") ? file.read(mainPath) : undefined;
  if (workbook?.name !== "workbook") throw file.otherKind();
  const related = file.relationships(mainPath);
  const strings: string[] = [];
  const stringsPath = related.find(({ type }) => type === "sharedStrings")?.path;
  file.read(stringsPath, { parent: "sst", take: (item) => strings.push(stringOf(item)) });

  const sheets = childrenNamed(child(workbook, "sheets"), "sheet").filter(
    ({ attributes }) => (attributes.state ?? "visible") === "visible",
  );
  return sheets.flatMap(({ attributes }): Table[] => {
    const rows: Row[] = [];
    let line = 0;
    const take = (row: XmlNode): void => {
      line = Number(row.attributes.r) || line + 1;
      const cells = cellsOf(row, strings);
      if (cells.some((cell) => cell !== "")) rows.push({ line, cells });
    };
    const sheet = file.read(related.find(({ id }) => id === attributes.id)?.path, {
      parent: "sheetData",
      take,
    });
    if (!sheet) throw file.damaged();

    const header = rows.slice(0, LAST_HEADER_LINE).find(({ cells }) => areHeadings(cells));
    if (!header) return [];
    const below = rows.filter((row) => row.line > header.line && holdsData(row, header.cells));
    fillMergedCells(sheet, below);
    const name = sheets.length > 1 ? attributes.name : undefined;
    return [{ line: header.line, names: header.cells, delimiter: null, sheet: name, rows: below }];
  });
}
