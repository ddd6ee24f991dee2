import { z } from "zod";
import { writeCsv, writeMarkdownTable, writeXlsx } from "@/lib/formats/spreadsheet";
import type { Download } from "@/lib/platform/download";
import { asJson } from "@/lib/formats/file-text";

export const tableFormat = z.enum(["json", "csv", "xlsx", "md"]);

export interface Column<Row> {
  name: string;
  /** In characters, for a workbook. */
  width: number;
  /** What a workbook offers in a drop-down. */
  choices?: string[];
  read: (row: Row) => string;
}

export function writeTable<Row>(
  name: string,
  format: z.output<typeof tableFormat>,
  columns: Column<Row>[],
  rows: Row[],
): Download {
  const fileName = `${name}.${format}`;
  if (format === "json") {
    const recordOf = (row: Row): object =>
      Object.fromEntries(columns.map((column) => [column.name, column.read(row)]));
    return { fileName, content: asJson(rows.map(recordOf)) };
  }
  const cells = [
    columns.map((column) => column.name),
    ...rows.map((row) => columns.map((column) => column.read(row))),
  ];
  if (format === "csv") return { fileName, content: writeCsv(cells) };
  if (format === "md") return { fileName, content: writeMarkdownTable(cells) };

  const widths = columns.map(({ width }) => width);
  const dropDowns = columns.flatMap(({ choices }, index) =>
    choices ? [[index, choices] as const] : [],
  );
  return {
    fileName,
    content: writeXlsx(name, cells, { widths, choices: Object.fromEntries(dropDowns) }),
  };
}
