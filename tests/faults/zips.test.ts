import { expect, test } from "vitest";
import { paragraph, wordParts } from "@/lib/documents/office/testing";
import { readDocument } from "@/lib/documents/read-document";
import { openZip, pathOf } from "@/lib/documents/zip-entry";
import { unpackZip } from "@/lib/formats/intake/zip";
import { membersOfZip } from "@/lib/formats/receipt/zip";
import { deepEntries, manyEntries, oddZip, swelling } from "@/tests/support/odd-zips";

test("no entry is made up for the folders above a file", () => {
  const entries = deepEntries(1, 400);
  const zip = openZip(oddZip(entries));
  expect(zip.getEntries().map(pathOf)).toEqual(Object.keys(entries));
  expect(zip.getEntry("0/a/")).toBeNull();
});

test("every reader of zips refuses a path of absurd length", async () => {
  const zip = oddZip({ ...wordParts(paragraph("Words.")), ...deepEntries(1, 2000) });
  expect(() => unpackZip("a.zip", zip)).toThrow("over 1,000 characters");
  expect(() => membersOfZip(zip)).toThrow("over 1,000 characters");
  await expect(async () => readDocument("a.docx", zip)).rejects.toThrow("damaged");
});

test("a receipt that swells, or has too many files, is refused before any is unpacked", () => {
  expect(() => membersOfZip(oddZip(manyEntries(3, swelling(40))))).toThrow("unpacks to far more");
  expect(() => membersOfZip(oddZip(manyEntries(20_001)))).toThrow("more than 20,000 files");
  expect(membersOfZip(oddZip(manyEntries(2, swelling(40))))).toHaveLength(2);
});

test("a zip of very many entries is refused unlisted, even if they are clutter", () => {
  const clutter = Object.entries(manyEntries(10_000)).map(([name, entry]) => [`.${name}`, entry]);
  const zip = oddZip({ ...Object.fromEntries(clutter), "a.md": "Words." });
  expect(() => unpackZip("a.zip", zip)).toThrow("more than 2,000 files");
});
