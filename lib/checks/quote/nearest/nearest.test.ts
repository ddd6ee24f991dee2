import { describe, expect, it } from "vitest";
import type { Change } from "@/lib/checks/quote/result";
import { check } from "@/lib/checks/quote/testing";

describe("the change is named", () => {
  it.each<[source: string, quote: string, changes: Change[]]>([
    ["The lock lifts boats by 12 feet.", "The lock lifts boats by 21 feet.", ["number"]],
    ["The lock lifts boats by 1.5 metres.", "The lock lifts boats by 15 metres.", ["number"]],
    ["The lock lifts boats by 12 feet.", "The lock lifts boats by 12 metres.", ["number"]],
    ["It fell to −4 degrees at dawn.", "It fell to 4 degrees at dawn.", ["number"]],
    ["The fare is $4 for each car.", "The fare is £4 for each car.", ["number"]],
    ["Three boats were lost that year.", "Five boats were lost that year.", ["number"]],
    ["The pier cost 4 million to build.", "The pier cost 4 billion to build.", ["number"]],
    ["Fares went from 5 to 9 that year.", "Fares went from 9 to 5 that year.", ["number"]],
    ["The late fare is 250 a day.", "The late fare is 25", ["number"]],
    ["We keep two spare oars aboard.", "We keep 2 spare oars aboard.", ["wording"]],
    ["Dogs can't board the night ferry.", "Dogs can board the night ferry.", ["negation"]],
    ["Dogs cannot board the night ferry.", "Dogs can board the night ferry.", ["negation"]],
    ["The ferry does not run in winter.", "The ferry does run in winter.", ["negation"]],
    ["The ferry never runs in winter.", "The ferry always runs in winter.", ["negation"]],
    ["The hull is unsound below the deck.", "The hull is sound below the deck.", ["negation"]],
    ["The fare is non-refundable after noon.", "refundable after noon", ["negation"]],
    ["Sail with a pilot after dark.", "Sail without a pilot after dark.", ["negation"]],
    ["The ferry is not late this week.", "The ferry isn't late this week.", ["wording"]],
    ["Fog may delay the first crossing.", "Fog will delay the first crossing.", ["hedge"]],
    ["The bay is usually calm in June.", "The bay is calm in June.", ["hedge"]],
    ["The deck holds up to 40 cars.", "The deck holds 40 cars.", ["hedge"]],
    ["The deck holds at most 40 cars.", "The deck holds at least 40 cars.", ["hedge"]],
    ["The deck holds about 40 cars now.", "The deck holds 40 cars now.", ["hedge"]],
    ["It takes up to an hour to cross.", "It takes an hour to cross.", ["hedge"]],
    ["The pier opened in May last year.", "The pier opened in June last year.", ["name"]],
    ["Okafor built the second pier.", "Lindqvist built the second pier.", ["name"]],
    ["Boats leave from North Quay daily.", "Boats leave from north quay daily.", ["case"]],
    ["Boats leave early, and return late.", "Boats leave early and return late.", ["punctuation"]],
    ["The part-time crew sails it.", "The part time crew sails it.", ["punctuation"]],
    ["The crew sails it home at night.", "The crew sails it home.", ["punctuation"]],
    ["The crew may well sail it home.", "The crew well may sail it home.", ["wording"]],
    ["The crew is not paid for 3 hours.", "The crew is paid for 4 hours.", ["number", "negation"]],
    ["港には毎日三隻の船が到着します。", "港には毎日五隻の船が到着します。", ["number"]],
    [
      "The pier was shut, though not for 2 whole years, after the storm.",
      "The pier was shut after the storm.",
      ["stitched"],
    ],
  ])("%s → %s", async (source, quote, changes) => {
    expect((await check(source, quote)).nearest?.changes).toEqual(changes);
  });
});

it("shows a paraphrase its sentence, from the first shared word to the end", async () => {
  const source =
    "When both gates are shut, water fills the lock and raises a boat to the upper level. Then go.";
  const { nearest } = await check(
    source,
    "water enters the lock and lifts every boat to the top reach.",
  );
  expect(nearest?.text).toBe("water fills the lock and raises a boat to the upper level.");
});

it("gives a diff and a note for a changed number", async () => {
  const { nearest } = await check(
    "Hello. The deck holds\n40 cars. Bye.",
    "The deck holds 60 cars.",
  );
  expect(nearest?.diff).toEqual([
    { side: "same", text: "The deck holds " },
    { side: "quote", text: "60" },
    { side: "source", text: "40" },
    { side: "same", text: " cars." },
  ]);
  expect(nearest?.notes).toEqual([
    { change: "number", message: "The quote says “60”. The source says “40”." },
  ]);
  expect(nearest?.spans).toEqual([[7, 30]]);
});

it("finds each part of a quote stitched from far apart", async () => {
  const filler = "Gulls wheel over quiet water. ".repeat(100);
  const source = `The pier opened last spring. ${filler}Trade has since doubled. ${filler}Nobody misses those old steps.`;
  const quote =
    "The pier opened last spring. Trade has since doubled. Nobody misses those old steps.";
  const { nearest, repair } = await check(source, quote);
  expect(nearest?.changes).toEqual(["stitched"]);
  expect(nearest?.spans).toHaveLength(3);
  expect(repair?.text).toBe(quote.replaceAll(". ", ". [...] "));
});

it("does not count an insertion as a change", async () => {
  const { nearest } = await check(
    "The old pier was built in 1902 by hand.",
    "The old pier [not the quay] was built in 1920",
  );
  expect(nearest?.changes).toEqual(["number"]);
});

it("lets the locator choose between equal passages", async () => {
  const source =
    "# A\n\nThe deck holds 40 cars.\n\n" +
    "Gulls wheel. ".repeat(40) +
    "\n\n# B\n\nThe deck holds 50 cars.";
  const { nearest } = await check(source, "The deck holds 60 cars.", {
    locator: "B > paragraph 1",
  });
  expect(nearest?.text).toBe("The deck holds 50 cars.");
});

it("shows nothing for an invented quote", async () => {
  const { nearest } = await check(
    "The deck holds 40 cars.",
    "Every child under the age of five rides free.",
  );
  expect(nearest).toBeNull();
});

it("a line end in a script without spaces is no change", async () => {
  const { nearest } = await check(
    "渡し船は毎朝九時に北の\n桟橋を出る。",
    "渡し船は毎晩九時に北の桟橋を出る。",
  );
  expect(nearest?.changes).toEqual(["wording"]);
});
