import fc from "fast-check";
import { expect, test } from "vitest";
import { pairUp, type Likeness } from "./pair-up";

const RUNS = { seed: 21, numRuns: 300 };

interface Thing {
  name: string | null;
  place: string | null;
}

const key = fc.constantFrom("a", "b", "c", null);
const things = fc.array(fc.record({ name: key, place: key }), { maxLength: 8 });
const LIKENESSES: Likeness<Thing>[] = [({ name }) => name, ({ place }) => place];

function areAlike(one: Thing, other: Thing): boolean {
  return LIKENESSES.some((keyOf) => keyOf(one) !== null && keyOf(one) === keyOf(other));
}

test("partners are alike, nothing is paired twice, and no two alike things are left over", () => {
  const property = fc.property(things, things, (earlier, later) => {
    const partners = pairUp(earlier, later, LIKENESSES);
    const paired = partners.filter(Boolean);
    expect(new Set(paired).size).toBe(paired.length);

    const leftOver = earlier.filter((thing) => !paired.includes(thing));
    later.forEach((thing, index) => {
      const partner = partners[index];
      if (partner) expect(areAlike(thing, partner)).toBe(true);
      else expect(leftOver.filter((other) => areAlike(thing, other))).toEqual([]);
    });
  });
  fc.assert(property, RUNS);
});

test("a later likeness never takes a partner from an earlier one", () => {
  const property = fc.property(things, things, (earlier, later) => {
    const partners = pairUp(earlier, later, LIKENESSES);
    pairUp(earlier, later, LIKENESSES.slice(0, 1)).forEach((byName, index) => {
      expect(partners[index]).toBe(byName ?? partners[index]);
    });
  });
  fc.assert(property, RUNS);
});

test("equals pair off in order", () => {
  const earlier = ["first", "second"].map((place) => ({ name: "a", place }));
  const later = Array(3).fill({ name: "a", place: null });
  expect(pairUp(earlier, later, LIKENESSES)).toEqual([...earlier, undefined]);
});
