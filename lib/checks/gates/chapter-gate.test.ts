import fc from "fast-check";
import { expect, test } from "vitest";
import { layer1Gate, signOffGate, type ChapterFacts } from "./chapter-gate";
import { isOpen } from "./gate";

const RUNS = { seed: 4, numRuns: 1000 };

/** Each fault is rare, so that many chapters have one alone, or none. */
const rarely = fc.nat(7).map((roll) => roll === 3);
const some = fc
  .tuple(rarely, fc.integer({ min: 1, max: 9 }))
  .map(([isNone, count]) => (isNone ? 0 : count));
const tally = fc.tuple(fc.nat(3), rarely).map(([done, isLeft]) => {
  const open = isLeft ? 2 : 0;
  return { total: done + open, open };
});
const facts: fc.Arbitrary<ChapterFacts> = fc.record({
  claims: some,
  admittedSources: some,
  isChecking: rarely,
  awaitsCitations: rarely,
  gaps: tally,
  flags: tally,
  categories: tally,
  verdicts: tally,
  requests: tally.map((requests) => ({ ...requests, declined: 0 })),
  isLayer1Closed: rarely.map((isStillOpen) => !isStillOpen),
});

function isDone({ claims, admittedSources, isChecking, awaitsCitations, ...work }: ChapterFacts) {
  const isChecked = claims > 0 && admittedSources > 0 && !isChecking && !awaitsCitations;
  return isChecked && work.gaps.open + work.flags.open + work.categories.open === 0;
}

test("Layer 1's gate opens just when something was checked and nothing is left", () => {
  const property = fc.property(facts, (given) => isOpen(layer1Gate(given)) === isDone(given));
  fc.assert(property, RUNS);
});

test("the sign-off's gate opens just when Layer 1 is closed and still done, and Layer 2 is too", () => {
  const property = fc.property(facts, (given) => {
    const isJudged = given.verdicts.open + given.requests.open === 0;
    return isOpen(signOffGate(given)) === (given.isLayer1Closed && isDone(given) && isJudged);
  });
  fc.assert(property, RUNS);
  expect(fc.sample(facts, RUNS).some((given) => isOpen(signOffGate(given)))).toBe(true);
});

test("a requirement that is met has no work left, and none calls the chapter correct", () => {
  const property = fc.property(facts, (given) => {
    for (const { status, left, title, detail } of [...layer1Gate(given), ...signOffGate(given)]) {
      if (status === "met") expect(left).toBe(0);
      expect(`${title} ${detail}`).not.toMatch(/correct|accurate|verified/i);
    }
  });
  fc.assert(property, RUNS);
});
