import { expect, test } from "vitest";
import { readDocument } from "@/lib/documents/read-document";
import { searchPassages } from "./search";
import { NO_RESULT, searchPart, withPart } from "./search-in-parts";
import { termsOf } from "./terms";

const documents = await Promise.all(
  [
    "# Timetable\n\nThe ferry leaves hourly. Storms stopped 1,200 crossings.\n\nThe café is on the ferry.",
    "Bicycles are carried free on every ferry that has room for them on\nthe lower deck. 渡轮在冬天停止运行。",
    "Home\nContact us\nLifeboats are tested weekly.",
  ].map((text) => readDocument("a.md", Buffer.from(text))),
);

function found(query: string, limit = 1): string[] {
  const hits = searchPassages(query, documents, limit);
  return hits.map(({ documentIndex, span }) => documents[documentIndex]!.text.slice(...span));
}

test.each([
  ["A storm stops a crossing", /^Storms stopped/],
  ["1200", /^Storms stopped/],
  ["ferry cafe", /^The café/],
  ["carrying a bicycle", /^Bicycles.*lower deck\.$/s],
  ["冬天停止", /^渡轮/],
])("%j finds its sentence", (query, sentence) => {
  expect(found(query)[0]).toMatch(sentence);
});

test("a line that stands alone is a passage of its own", async () => {
  const page = await readDocument(
    "a.txt",
    Buffer.from("Home\nContact us\nLifeboats are tested weekly."),
  );
  const [hit] = searchPassages("lifeboat", [page], 1);
  expect(page.text.slice(...hit!.span)).toBe("Lifeboats are tested weekly.");
});

test("returns no more than the limit, and nothing that shares no word", () => {
  expect(found("ferry", 2)).toHaveLength(2);
  expect(found("ferry", 9)).toHaveLength(3);
  expect(found("the volcano", 9)).toEqual([]);
});

test.each([
  ["Oct 5th, 2018", "October five 2018"],
  ["2018-10-05", "5 October 2018"],
  ["30%", "thirty per cent"],
  ["It doesn’t grow", "It has not grown"],
  ["children died", "a child's death"],
])("%j has the terms of %j", (one, other) => {
  expect(termsOf(one)).toEqual(termsOf(other));
});

test("a search in parts ranks as one search of everything does", () => {
  const [query, wanted] = ["ferry bicycles tested", { limit: 9, onePerSource: false }];
  const merged = documents.reduce(
    (soFar, document, at) => withPart(soFar, searchPart(query, [document], wanted), at, 9),
    NO_RESULT,
  );
  expect(merged.hits.map(({ text }) => text)).toEqual(found(query, 9));
});
