import { expect, test } from "vitest";
import { writeCsv } from "./spreadsheet";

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
