import { expect, test } from "vitest";
import { KeptReadings } from "./kept-readings";

function stored(characters: number, pages = []) {
  const text = "seed ".repeat(characters / 5);
  const blocks = [{ kind: "paragraph", span: [0, text.length] }];
  return Buffer.from(JSON.stringify({ format: "pdf", text, blocks, pages, metadata: {} }));
}

const sent = (ids: string[], characters: number) =>
  new Map(ids.map((id) => [id, stored(characters)]));
const stillKept = (kept: KeptReadings, ids: string[]) => [
  ...kept.documentsOf(ids, new Map()).keys(),
];

test("a search of more than the budget gets every document, and keeps only the last", () => {
  const kept = new KeptReadings({ indexed: 25_000, searched: 25_000 });
  const ids = ["a", "b", "c", "d"];
  expect([...kept.documentsOf(ids, sent(ids, 10_000)).keys()]).toEqual(ids);
  expect(stillKept(kept, ids)).toEqual(["c", "d"]);
});

test("a search pushes out no index, and an index serves a search without being sent again", () => {
  const kept = new KeptReadings({ indexed: 25_000, searched: 25_000 });
  const index = kept.index("book", stored(10_000));
  kept.documentsOf(["a", "b", "c"], sent(["a", "b", "c"], 10_000));
  expect(kept.index("book")).toBe(index);
  expect(kept.documentsOf(["book"], new Map()).get("book")).toBe(index.document);
  expect(kept.index("never sent")).toBeUndefined();
});

test("a source larger than the budget stays, alone", () => {
  const kept = new KeptReadings({ indexed: 5_000, searched: 5_000 });
  kept.index("leaflet", stored(100));
  const index = kept.index("book", stored(10_000));
  expect(kept.index("book")).toBe(index);
  expect(kept.index("leaflet")).toBeUndefined();
});

test("a page keeps its label and span, and not the boxes of its words", () => {
  const kept = new KeptReadings({ indexed: 5_000, searched: 5_000 });
  const page = { label: "iv", span: [0, 100] };
  const index = kept.index("paper", stored(100, [{ ...page, lines: [[0, 0, 10, 12, 4, 72, 20]] }]));
  expect(index.document.pages).toEqual([page]);
});
