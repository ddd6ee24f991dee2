import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readDocument } from "@/lib/documents/read-document";
import { workbookTables } from "./lists/workbook";
import { writeCsv, writeMarkdownTable, writeXlsx } from "./spreadsheet";

test.each([
  ["café", "café"],
  ['a "b", c', '"a ""b"", c"'],
  ["one\ntwo", '"one\ntwo"'],
  ["=SUM(A1)", "'=SUM(A1)"],
  [" @name", "' @name"],
  ["-2+3", "'-2+3"],
  ["x;=1", '"x;=1"'],
  ["-18", "-18"],
])("writes %j as %j", (cell, written) => {
  expect(writeCsv([[cell, "end"]])).toBe(`\ufeff${written},end\r\n`);
});

const AWKWARD = ["=1+1", "007", "<b> &amp; *x* `y`", "a|b \\| [c](d)", "_x0041_ 😀", "one\ntwo"];

test("a workbook's cells are text, and read back as they were", () => {
  const header = AWKWARD.map((_, at) => `h${at}`);
  const file = writeXlsx("Pots: 1/2", [header, AWKWARD, ["bell\u0007"]], {
    choices: { 27: ["a", "b"] },
  });
  const [table] = workbookTables(file, () => true);
  expect(table?.rows.map(({ cells }) => cells)).toEqual([AWKWARD, ["bell"]]);

  const parts = unzipSync(file);
  expect(strFromU8(parts["xl/workbook.xml"]!)).toContain('name="Pots 1 2"');
  expect(strFromU8(parts["xl/worksheets/sheet1.xml"]!)).toContain(
    'sqref="AB2:AB3"><formula1>&quot;a,b&quot;',
  );
});

test("a Markdown table shows its cells as they were", async () => {
  const { text } = await readDocument("a.md", Buffer.from(writeMarkdownTable([["h"], AWKWARD])));
  expect(text).toBe(`h\n\n${AWKWARD.join("\t")}`);
});
