import { expect, test } from "vitest";
import { narrowed } from "./runs";

test.each([
  ["It has six\ntitles.", "It has five titles.", "six", "five"],
  ["It has titles.", "It has five titles.", "titles.", "five titles."],
  ["It always has titles.", "It has titles.", "always", ""],
  ["It has titles.", "", "It has titles.", ""],
])("%j corrected to %j crosses out only %j", (old, text, struck, added) => {
  const { span, text: shown } = narrowed({ span: [10, 10 + old.length], text }, old);
  expect([old.slice(span[0] - 10, span[1] - 10), shown]).toEqual([struck, added]);
});
