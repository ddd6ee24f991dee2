import { expect, test } from "vitest";
import { snapToWords, splitsWord } from "./boundaries";

test.each([
  ["An unsound hull leaks.", "sound hu", "unsound hull"],
  ["Add 0.25 ml now.", "5 ml", "0.25 ml"],
  ["An unsound hull leaks.", "unsound hull", "unsound hull"],
])("in %j, a selection of %j becomes %j", (text, selected, widened) => {
  const start = text.indexOf(selected);
  expect(text.slice(...snapToWords(text, [start, start + selected.length]))).toBe(widened);
});

test("a line of one letter is widened only so far", () => {
  expect(snapToWords("a".repeat(1000), [500, 501])).toEqual([300, 701]);
});

test.each([
  ["a character beyond sixteen bits", "港𠮷港", 2],
  ["a letter and its mark", "か\u3099き", 1],
])("a cut never falls between the halves of %s", (_what, text, offset) => {
  expect(splitsWord(text, offset)).toBe(true);
});
