import { beforeAll, expect, test } from "vitest";
import { namesPage } from "@/lib/checks/locator/pages";
import { parseLocator } from "@/lib/checks/locator/parse";
import { checkQuote } from "@/lib/checks/quote/check-quote";
import type { QuoteResult } from "@/lib/checks/quote/result";
import { indexSource, type SourceIndex } from "@/lib/checks/quote/source-index";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import type { Page } from "@/lib/documents/document";
import { readDocument } from "@/lib/documents/read-document";
import { ferryReport, makePdf } from "@/tests/support/pdf";

const LABELS = ["i", "ii", "iii", "1-1", "1-2", "2-1", "A-1", "123", "124", "125"];
const PAGES = LABELS.map((label): Page => ({ label, span: [0, 0], otherLabel: `F${label}` }));

test.each([
  ["p. ii", [2]],
  ["pp. i–iii", [1, 2, 3]],
  ["p. 1-2", [5]],
  ["pp. 1-1 to 2-1", [4, 5, 6]],
  ["pp. 1-2–2-1", [5, 6]],
  ["page A-1", [7]],
  ["pp. 3-4", [3, 4]],
  ["pp. 123-25", [8, 9, 10]],
  ["p. F124", [9]],
  ["p. 99", []],
])("%s names the pages %j", (written, expected) => {
  const numbers = PAGES.map((_, index) => index + 1);
  expect(numbers.filter((page) => namesPage(PAGES, parseLocator(written), page))).toEqual(expected);
});

let report: SourceIndex;
beforeAll(async () => {
  report = indexSource(await readDocument("report.pdf", await ferryReport()));
}, 60_000);

function check(text: string, locator: string, index = report): QuoteResult {
  return checkQuote(index, { text, locator }, DEFAULT_RULES);
}

test.each([
  ["p. 42", "ok"],
  ["p. 2", "ok"],
  ["pp. 41-42", "ok"],
  ["p. 43", "wrong"],
])("in a PDF, %s is %s and the printed number is offered", (written, status) => {
  expect(check("Children under five travel free", written).locator).toEqual({
    written,
    status,
    actual: "p. 42",
  });
});

test.each([
  ["after winter storms had closed", [1]],
  ["had twice recommended in his letters", [1, 2]],
  ["A return journey counts as two", [1]],
  ["in the year. Most were on time", [1]],
  ["in the year.1 Most were on time", [1]],
  ["crossings in the year.¹", [1]],
])("“%s” passes on the pages %j", (text, pages) => {
  expect(check(text, "p. 41")).toMatchObject({
    status: "pass",
    match: { pages },
    locator: { status: "ok" },
  });
});

test.each([
  "in the year.2 Most were on time",
  "in the year. 1 Most were on time",
  "in the1 year. Most were",
])("“%s” fails, because the source has no such mark there", (text) =>
  expect(check(text, "p. 41").status).toBe("fail"),
);

test("a quote from a scanned page, or from a whole scan, cannot be checked", async () => {
  const mixed = await makePdf([
    ({ write }) => write("A typed page.", 72, 300),
    ({ scan }) => scan(),
  ]);
  const scan = await makePdf([(pen) => pen.scan()]);
  const problems = async (bytes: Uint8Array, locator: string): Promise<unknown> => {
    const index = indexSource(await readDocument("a.pdf", bytes, { keepsScans: true }));
    return check("words in a picture", locator, index).problems;
  };
  const uncheckable = [{ code: "cannot-check", explanation: expect.stringContaining("ocrmypdf") }];
  expect(await problems(mixed, "p. 2")).toMatchObject(uncheckable);
  expect(await problems(mixed, "p. 1")).toMatchObject([{ code: "not-found" }]);
  expect(await problems(scan, "")).toMatchObject(uncheckable);
});
