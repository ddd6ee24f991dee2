import { expect, test } from "vitest";
import { lostInRewording } from "./lost-words";

test.each([
  ["hedge", "The bridge may open in June.", "The bridge could open in June."],
  ["negation", "The bridge will not open in June.", "The bridge never opens in June."],
  ["condition", "If steel arrives the bridge opens.", "The bridge opens unless steel is late."],
])("a %s may be reworded, and not lost", (kind, said, reworded) => {
  expect(lostInRewording(said, reworded)).toEqual([]);
  expect(lostInRewording(said, "The bridge opens in June.")).toMatchObject([
    { message: expect.stringContaining(`has no ${kind}`) },
  ]);
});
