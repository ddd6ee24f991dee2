import { expect, it } from "vitest";
import { splitFrontMatter } from "@/lib/documents/front-matter";

it.each([
  ['---\nID: 007\nTitle: "Tides"\n---\n', { id: "007", title: "Tides" }],
  ["\ufeff---\r\ndate: 2024-05-01 # a note\r\n---\r\n", { date: "2024-05-01" }],
  ["---\nauthor:\n  - Ames\n  - Bell\nurl:\n...\n", { author: "Ames, Bell", url: "" }],
  ["---\ntitle: Tides: a guide\n---\n", { title: "Tides: a guide" }],
  ["---\n---\n", {}],
])("reads %j", (head, fields) => {
  expect(splitFrontMatter(`${head}Body`)).toEqual({ fields, bodyStart: head.length, error: null });
});

it.each(["Body", "---\nA line between two rules.\n---\n", "Title\n---\na: b\n---\n"])(
  "finds none in %j",
  (text) => {
    expect(splitFrontMatter(text)).toEqual({ fields: null, bodyStart: 0, error: null });
  },
);

it("says what is wrong with front matter that it cannot read", () => {
  expect(splitFrontMatter("---\nid: a\n\nBody").error).toContain("never closed");
  expect(splitFrontMatter("---\nid: [a\n}\n---\nBody")).toMatchObject({
    fields: null,
    bodyStart: 17,
  });
});
