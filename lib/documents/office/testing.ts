// Makes Word files and workbooks for tests.
import { strToU8, zipSync } from "fflate";

const XML_ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;" };

export function zipOf(parts: Record<string, string>): Uint8Array {
  const entries = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)] as const);
  return zipSync(Object.fromEntries(entries), { mtime: "2020-01-01" });
}

function relationships(targets: [type: string, target: string][]): string {
  const listed = targets.map(
    ([type, target], at) =>
      `<Relationship Id="r${at}" Type="urn:office/${type}" Target="${target}"/>`,
  );
  return `<Relationships>${listed.join("")}</Relationships>`;
}

export const run = (text: string, settings = ""): string =>
  `<w:r><w:rPr>${settings}</w:rPr><w:t>${text}</w:t></w:r>`;

/** `content` is plain words, or runs. */
export const paragraph = (content: string, settings = ""): string =>
  `<w:p><w:pPr>${settings}</w:pPr>${content.startsWith("<") ? content : run(content)}</w:p>`;

/** `related` gives the content of parts such as "styles" and "footnotes". */
export function wordParts(
  body: string,
  related: Record<string, string> = {},
): Record<string, string> {
  const parts: Record<string, string> = {
    "_rels/.rels": relationships([["officeDocument", "word/document.xml"]]),
    "word/document.xml": `<?xml version="1.0"?><w:document><w:body>${body}</w:body></w:document>`,
    "word/_rels/document.xml.rels": relationships(
      Object.keys(related).map((type) => [type, `${type}.xml`]),
    ),
  };
  for (const [type, xml] of Object.entries(related))
    parts[`word/${type}.xml`] = `<w:${type}>${xml}</w:${type}>`;
  return parts;
}

/** Null leaves a cell out, as Excel does with an empty one. `extra` follows each sheet's rows. */
export function workbookParts(
  sheets: Record<string, (string | number | null)[][]>,
  extra = "",
): Record<string, string> {
  const strings: string[] = [];
  const cellOf = (value: string | number | null, name: string): string => {
    if (value === null) return "";
    if (typeof value === "number") return `<c r="${name}"><v>${value}</v></c>`;
    const index = strings.push(value.replace(/[&<]/g, (mark) => XML_ESCAPES[mark] ?? mark)) - 1;
    return `<c r="${name}" t="s"><v>${index}</v></c>`;
  };
  const parts: Record<string, string> = {};
  for (const [at, rows] of Object.values(sheets).entries()) {
    const written = rows.map((cells, row) => {
      const named = cells.map((value, column) => cellOf(value, `${"ABCDEFGH"[column]}${row + 1}`));
      return `<row r="${row + 1}">${named.join("")}</row>`;
    });
    parts[`xl/sheet${at}.xml`] =
      `<worksheet><sheetData>${written.join("")}</sheetData>${extra}</worksheet>`;
  }
  const names = Object.keys(sheets);
  const listed = names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`);
  return {
    ...parts,
    "xl/workbook.xml": `<workbook><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/strings.xml": `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join("")}</sst>`,
    "xl/_rels/workbook.xml.rels": relationships([
      ...names.map((_, at): [string, string] => ["worksheet", `sheet${at}.xml`]),
      ["sharedStrings", "/xl/strings.xml"],
    ]),
  };
}
