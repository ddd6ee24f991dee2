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

const NONE = { total: 0, open: 0 };
const DONE: ChapterFacts = {
  claims: 9,
  admittedSources: 2,
  isChecking: false,
  awaitsCitations: false,
  gaps: NONE,
  flags: NONE,
  categories: { total: 3, open: 0 },
  verdicts: NONE,
  requests: { ...NONE, declined: 0 },
  isLayer1Closed: true,
};

test.each<[string, Partial<ChapterFacts>]>([
  ["flags: None has been raised (0)", {}],
  ["flags: 3 of 5 flags decided (2)", { flags: { total: 5, open: 2 } }],
  ["flags: 3 of 5 flags decided (2)", { flags: { total: 5, open: 2 }, isChecking: true }],
  ["flags: Waits for the check (0)", { isChecking: true }],
  [
    "layer1: It was closed, and work has opened there since (3)",
    { gaps: { total: 1, open: 1 }, flags: { total: 2, open: 2 } },
  ],
  ["requests: 2 of 2 requests dealt with (0)", { requests: { total: 2, open: 0, declined: 0 } }],
  [
    "requests: 2 of 2 requests dealt with, 1 of them declined (0)",
    { requests: { total: 2, open: 0, declined: 1 } },
  ],
])("%s", (line, changes) => {
  const given = { ...DONE, ...changes };
  const requirements = [...layer1Gate(given), ...signOffGate(given)];
  expect(requirements.map(({ key, detail, left }) => `${key}: ${detail} (${left})`)).toContain(
    line,
  );
});
