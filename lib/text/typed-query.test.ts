import { expect, test } from "vitest";
import type { Span } from "./span";
import { TypedQuery } from "./typed-query";

const cut = (text: string, spans: Span[] | null): string[] | undefined =>
  spans?.map((span) => text.slice(...span));

test.each([
  ["worn CHAIN", "A worn\n chain wears.", ["worn\n chain"]],
  ["chain worn", "A worn chain wears.", ["worn", "chain"]],
  ['"chain worn"', "A worn chain wears.", undefined],
  ["wears “worn chain”", "A worn chain wears.", ["worn chain", "wears"]],
  ["cafe nguyen", "CAFÉ Nguyễn", ["CAFÉ Nguyễn"]],
  ["café", "cafe\u0301 or cafe", ["cafe\u0301"]],
  ["ЦЕПЬ", "старая цепь", ["цепь"]],
  ["自転車", "古い自転車です", ["自転車"]],
  ["it's 1-2", "It’s 1–2", ["It’s 1–2"]],
  ["50%_", "500 or 50%_", ["50%_"]],
  ["a.(b", "axb a.(b", ["a.(b"]],
  ['"', 'a " b', ['"']],
  ["chain oil", "A worn chain wears.", undefined],
])("%j in %j", (typed, text, found) => {
  expect(cut(text, new TypedQuery(typed).findIn(text))).toEqual(found);
});

test("in a long text the words must be near each other", () => {
  const filler = " and so on".repeat(100);
  const query = new TypedQuery("oil sprocket");
  expect(query.findPassage(`Oil${filler} sprocket`)).toBeNull();
  const text = `Oil${filler} sprocket${filler} Sprocket needs OIL`;
  expect(cut(text, query.findPassage(text))).toEqual(["Sprocket", "OIL"]);
});
