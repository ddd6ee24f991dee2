import { expect, test } from "vitest";
import { readDocument } from "@/lib/documents/read-document";
import { cutWindow } from "@/lib/features/sources/cut-window";
import type { Span } from "@/lib/text/span";
import { moveForKey } from "./passage-moves";
import { runsOf } from "./runs";
import { Stretch } from "./stretch";

const FILE =
  "# Pans\n\nShallow pans cool faster, by 40% or more. Stir them.\n\nLids trap 400 joules.\n";
const document = await readDocument("pans.md", Buffer.from(FILE));
const stretch = new Stretch([cutWindow(document, 0)]);

function spanOf(words: string): Span {
  const start = document.text.indexOf(words);
  return [start, start + words.length];
}

test.each([
  ["pans cool", "ArrowDown", "Shallow pans cool faster, by 40% or more."],
  ["Stir them.", "ArrowDown", "Lids trap 400 joules."],
  ["Lids trap 400 joules.", "ArrowDown", "Lids trap 400 joules."],
  ["Stir them.", "ArrowUp ArrowUp", "Pans"],
  ["pans cool", "ArrowRight", "pans cool faster"],
  ["pans cool", "ArrowRight ArrowRight ArrowRight", "pans cool faster, by 40%"],
  ["pans cool faster,", "ArrowLeft", "pans cool"],
  ["pans cool", "ArrowLeft ArrowLeft", "pans"],
  ["pans cool", "Shift+ArrowLeft", "Shallow pans cool"],
  ["pans cool", "Shift+ArrowRight Shift+ArrowRight", "cool"],
  ["or more.", "Shift+ArrowDown", "or more. Stir them."],
  ["or more. Stir them.", "Shift+ArrowUp", "or more."],
])("from “%s”, %s chooses “%s”", (from, keys, expected) => {
  let passage = spanOf(from);
  for (const key of keys.split(" ")) {
    const move = moveForKey({ key: key.replace("Shift+", ""), shiftKey: key.startsWith("Shift") });
    passage = move!(passage, stretch);
  }
  expect(stretch.slice(passage)).toBe(expected);
});

test("in right-to-left text the left arrow grows the end", () => {
  const move = moveForKey({ key: "ArrowLeft", shiftKey: false }, true);
  expect(stretch.slice(move!(spanOf("Lids"), stretch))).toBe("Lids trap");
});

test("a mouse selection takes whole words and numbers, and no white space", () => {
  expect(stretch.slice(stretch.toWholeWords(spanOf("ap 40"))!)).toBe("trap 400");
  expect(stretch.slice(stretch.toWholeWords(spanOf(" trap "))!)).toBe("trap");
  expect(stretch.toWholeWords(spanOf(" "))).toBeNull();
});

test("overlapping highlights cut a block into runs, with the focus over a mark", () => {
  const runs = runsOf(
    [0, 20],
    { chosen: [], found: [], flagged: [], claim: [], focus: [[5, 12]], mark: [[8, 30]] },
    [],
  );
  expect(runs.map(({ span, kind }) => [...span, kind])).toEqual([
    [0, 5, null],
    [5, 12, "focus"],
    [12, 20, "mark"],
  ]);
});
