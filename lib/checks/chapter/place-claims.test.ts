import { expect, test } from "vitest";
import { readChapter } from "@/lib/formats/chapter/read-chapter";
import { closestObjective, findPassage, placeClaims } from "./place-claims";

const chapter = await readChapter(`# Pots

## Learning Objectives

- Explain why clay is wedged before throwing.
- Load and fire a kiln safely.

## Clay

Wedging drives the air out of the clay [SRC-1]. It also evens out the moisture in the lump.
A potter’s wheel turns at about 200 revolutions a minute. \`kiln up\` starts the firing cycle.

## Firing

Earthenware is fired to 1000 degrees in an electric kiln. Wear gloves.

Stoneware is fired to 1200 degrees in an electric kiln.

Glaze is glass. Ash is a flux.

Glaze is glass.
`);

function place(...texts: string[]): ([string, boolean] | null)[] {
  return placeClaims(chapter, texts).map(
    (found) => found && [chapter.document.text.slice(...found.span), found.isExact],
  );
}

test.each<[string, string, boolean]>([
  ["Wedging drives the air out of the clay.", "Wedging drives the air out of the clay", true],
  ["kiln up starts the firing cycle", "kiln up starts the firing cycle.", true],
  ["A potter's wheel turns", "A potter’s wheel turns", true],
  ["Wear gloves.", "Wear gloves.", true],
  [
    "In an electric kiln, stoneware is fired at 1200 degrees.",
    "Stoneware is fired to 1200 degrees in an electric kiln.",
    false,
  ],
  [
    "Wedging clay drives out its air and makes the lump's moisture even.",
    "Wedging drives the air out of the clay [SRC-1]. It also evens out the moisture in the lump.",
    false,
  ],
])("places %j", (claim, passage, isExact) => {
  expect(place(claim)).toEqual([[passage, isExact]]);
});

test.each([
  ["about something else", "Raku pots are cooled in sawdust."],
  ["as close to two sentences", "Pots are fired in an electric kiln."],
  [
    "about a sibling of the sentence's subject",
    "Porcelain is fired to 1300 degrees in an electric kiln.",
  ],
  ["too short to tell", "Clay."],
  ["empty", ""],
])("leaves a claim unplaced that is %s", (_name, claim) => {
  expect(place(claim)).toEqual([null]);
});

test("pairs a repeated claim with each of its sentences in turn", () => {
  const spans = placeClaims(chapter, ["Glaze is glass.", "Glaze is glass."]).map(
    (found) => found?.span,
  );
  expect(spans).toEqual(findPassage(chapter.document, "Glaze is glass."));
  expect(spans[0]).not.toEqual(spans[1]);
});

test("finds a passage despite typography, and never inside a word or number", () => {
  expect(findPassage(chapter.document, "lump. A potter's  wheel")).toHaveLength(1);
  expect(findPassage(chapter.document, "200 degrees")).toEqual([]);
});

test.each([
  ["Wedging drives out air.", "Clay", 0],
  ["Wear gloves.", "Firing", 1],
  ["Ash is a flux.", "Glazes", null],
])("suggests an objective for %j under %j", (claim, heading, index) => {
  expect(closestObjective(chapter.objectives, claim, heading)).toBe(index);
});
