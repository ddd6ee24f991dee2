import { strToU8, zipSync } from "fflate";
import { escapeXml } from "./escape-xml";

export interface SheetOptions {
  /** In characters, by column. */
  widths?: number[];
  /** A drop-down for a column, counted from 0. A choice may not hold a comma. */
  choices?: Record<number, string[]>;
}

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONSHIP = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT = "application/vnd.openxmlformats-officedocument.spreadsheetml";
const USUAL_WIDTH = 20;
/** Excel calls a file damaged that passes either. */
const LONGEST_CELL = 32_767;
const LONGEST_SHEET_NAME = 31;

const STYLE = { body: 1, header: 2 };
/** Format 49 is Text, and the quote prefix keeps "=1+1" text even after someone edits its cell. */
const textStyle = (font: number): string =>
  `<xf numFmtId="49" fontId="${font}" fillId="0" borderId="0" xfId="0" quotePrefix="1" applyNumberFormat="1" applyFont="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>`;
const PLAIN_STYLE = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>';
const FONT = '<sz val="11"/><name val="Calibri"/>';
const STYLES = `<styleSheet ${MAIN}>
<fonts count="2"><font>${FONT}</font><font><b/>${FONT}</font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1">${PLAIN_STYLE}</cellStyleXfs>
<cellXfs count="3">${PLAIN_STYLE}${textStyle(0)}${textStyle(1)}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${CONTENT}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${CONTENT}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${CONTENT}.styles+xml"/>
</Types>`;

function relationships(targets: Record<string, string>): string {
  const listed = Object.entries(targets).map(
    ([type, target]) =>
      `<Relationship Id="${type}" Type="${RELATIONSHIP}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${listed.join("")}</Relationships>`;
}

/** "A" for 0, and "AA" for 26. */
function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

function cellXml(text: string, name: string, style: number): string {
  if (text === "") return `<c r="${name}" s="${style}"/>`;
  const fitted = text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL - 1)}…` : text;
  // Excel would read "_x0041_" as the letter A.
  const written = escapeXml(fitted).replace(/_(?=x[\dA-F]{4}_)/gi, "_x005F_");
  return `<c r="${name}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${written}</t></is></c>`;
}

function rowXml(cells: string[], index: number): string {
  const style = index === 0 ? STYLE.header : STYLE.body;
  const written = cells.map((text, at) => cellXml(text, `${columnName(at)}${index + 1}`, style));
  return `<row r="${index + 1}">${written.join("")}</row>`;
}

function dropDowns(choices: Record<number, string[]>, lastRow: number): string {
  const lists = Object.entries(choices).map(([column, options]) => {
    const name = columnName(Number(column));
    const formula = escapeXml(`"${options.join(",").replaceAll('"', '""')}"`);
    return `<dataValidation type="list" allowBlank="1" showErrorMessage="1" sqref="${name}2:${name}${lastRow}"><formula1>${formula}</formula1></dataValidation>`;
  });
  if (lists.length === 0) return "";
  return `<dataValidations count="${lists.length}">${lists.join("")}</dataValidations>`;
}

function sheetXml(rows: string[][], { widths = [], choices = {} }: SheetOptions): string {
  const columns = (rows[0] ?? []).map(
    (_, at) =>
      `<col min="${at + 1}" max="${at + 1}" width="${widths[at] ?? USUAL_WIDTH}" style="${STYLE.body}" customWidth="1"/>`,
  );
  return `<worksheet ${MAIN}>
<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
${columns.length > 0 ? `<cols>${columns.join("")}</cols>` : ""}
<sheetData>${rows.map(rowXml).join("")}</sheetData>
${dropDowns(choices, Math.max(2, rows.length))}
</worksheet>`;
}

function allowedName(sheetName: string): string {
  const name = sheetName.replace(/[\s\\/?*:[\]]+/g, " ").slice(0, LONGEST_SHEET_NAME);
  return escapeXml(name.replace(/^[ ']+|[ ']+$/g, "")) || "Sheet1";
}

/** One sheet whose first row is its header. Every cell is text, and the same rows give the same bytes. */
export function writeXlsx(
  sheetName: string,
  rows: string[][],
  options: SheetOptions = {},
): Uint8Array {
  const parts = {
    "[Content_Types].xml": CONTENT_TYPES,
    "_rels/.rels": relationships({ officeDocument: "xl/workbook.xml" }),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONSHIP}"><bookViews><workbookView/></bookViews><sheets><sheet name="${allowedName(sheetName)}" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships({
      worksheet: "worksheets/sheet1.xml",
      styles: "styles.xml",
    }),
    "xl/styles.xml": STYLES,
    "xl/worksheets/sheet1.xml": sheetXml(rows, options),
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  const entries = Object.entries(parts).map(
    ([path, xml]) => [path, strToU8(declaration + xml)] as const,
  );
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1) });
}
