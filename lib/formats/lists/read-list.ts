import { decodeText } from "@/lib/text/decode";
import { findHeader, tableUnder } from "./delimited";
import { jsonParts, valuesOf } from "./json";
import type { HeadingTest, Table } from "./table";

/** A list as its file has it, before anything is known of what it lists. */
export type List = { json: unknown[] } | { tables: Table[] };

const JSON_FILE = /\.(?:json[5cl]?|ndjson)$/i;
const WORKBOOK = /\.(?:xls[xmb]?|ods|numbers)$/i;
const ZIP = "504b0304";

/** Reads by content. Null when there is neither JSON nor a table with the wanted headings. */
export async function readList(
  fileName: string,
  bytes: Uint8Array,
  areHeadings: HeadingTest,
): Promise<List | null> {
  if (WORKBOOK.test(fileName) || Buffer.from(bytes.subarray(0, 4)).toString("hex") === ZIP) {
    const tables = (await import("./workbook")).workbookTables(bytes, areHeadings);
    return tables.length > 0 ? { tables } : null;
  }

  const text = decodeText(bytes).replace(/\r\n?/g, "\n");
  if (text.trim() === "") return { json: [] };
  const parts = jsonParts(text);
  const header = findHeader(text, areHeadings);
  // JSON on one line can pass for headings, and a table's cell can hold JSON: the earlier wins.
  if (header && header.line < (parts[0]?.line ?? Infinity)) {
    return { tables: [tableUnder(text, header)] };
  }
  if (parts.length > 0) return { json: parts.flatMap(valuesOf) };
  return JSON_FILE.test(fileName) ? { json: valuesOf({ text, line: 1 }) } : null;
}
