import { expect, test } from "vitest";
import { isCompoundAt, jointAt } from "./hyphenation";

test.each<[broken: string, elsewhereInSource: string[], isCompound: boolean]>([
  ["a moor-\ning line", [], false],
  ["a long-\nterm plan", ["long-term"], true],
  ["a long\u00ad\nterm plan", ["long-term"], false],
  ["a long-\nterm plan", ["long", "term"], true],
  ["a long-\nterm plan", ["long"], false],
  ["a boat-\nyard gate", ["boat", "yard", "boatyard"], false],
  ["it be-\ncame dark", ["be", "came"], false],
  ["an anti-\nFrench mood", [], true],
  ["the UNES-\nCO list", [], false],
  ["a state-of-\nthe art", [], true],
  ["a state-\nof-the-art hull", [], true],
  ["a well-estab-\nlished port", ["established"], false],
])("%j beside %j is a compound: %s", (text, words, isCompound) => {
  const lineEnd = text.indexOf("\n");
  const hasWord = (word: string) => words.includes(word);
  expect(isCompoundAt(text, [lineEnd - 1, lineEnd + 1], hasWord)).toBe(isCompound);
});

test("only a Persian word keeps its halves apart once it is joined", () => {
  expect(jointAt("می-\nروم", 2)).toBe("\u200c");
  expect(jointAt("می moor-\ning", 7)).toBe("");
});
