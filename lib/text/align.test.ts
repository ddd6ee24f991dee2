import { expect, it } from "vitest";
import { alignWords, type Word } from "@/lib/text/align";

const wordsOf = (text: string): Word[] => text.split(" ").map((key) => ({ key }));
const PASSAGE = "x x a b c d e f g h i j k l x x";

it.each([
  ["no change", "a b c d e f g h", PASSAGE, "2 3 4 5 6 7 8 9"],
  ["a replaced word", "a b c d ? f g h i", PASSAGE, "2 3 4 5 - 7 8 9 10"],
  ["an added word", "a b c d ? e f g h", PASSAGE, "2 3 4 5 - 6 7 8 9"],
  ["dropped words", "a b c d i j k l", PASSAGE, "2 3 4 5 10 11 12 13"],
  ["a new first word", "? b c d e f g", PASSAGE, "- 3 4 5 6 7 8"],
  ["a new last word", "a b c d e f ?", PASSAGE, "2 3 4 5 6 7 -"],
  ["a tail that comes first", "h i j k l a b c d", PASSAGE, "9 10 11 12 13 - - - -"],
  [
    "a head that occurs twice",
    "a b c d ? f g h",
    "a b c d x a b c d e f g h",
    "5 6 7 8 - 10 11 12",
  ],
  ["a long skip", "a b c d w x y z", `a b c d ${"o ".repeat(20)}w x y z`, "0 1 2 3 24 25 26 27"],
])("aligns a phrase with %s", (_, phrase, passage, expected) => {
  const { pairs } = alignWords(wordsOf(phrase), wordsOf(passage));
  const places = wordsOf(phrase).map(
    (_word, index) => pairs.find(({ inPhrase }) => inPhrase === index)?.inPassage ?? "-",
  );
  expect(places.join(" ")).toBe(expected);
});
