import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceOfSoFew, mostMissed, type Sampled } from "./bound";
import { freshRound, percentNeeded, tallyRounds, worthOf } from "./worth";

const SEEDED = { seed: 7, numRuns: 200 };

function choose(all: number, chosen: number): bigint {
  if (chosen < 0 || chosen > all) return 0n;
  let ways = 1n;
  for (let step = 1; step <= chosen; step += 1)
    ways = (ways * BigInt(all - step + 1)) / BigInt(step);
  return ways;
}

function waysToMeet({ quotes, drawn }: Sampled, bad: number, met: number): bigint {
  return choose(bad, met) * choose(quotes - bad, drawn - met);
}

function upTo(last: number): number[] {
  return Array.from({ length: last + 1 }, (_, count) => count);
}

function sampled(mostQuotes: number): fc.Arbitrary<Sampled> {
  return fc
    .tuple(fc.integer({ min: 2, max: mostQuotes }), fc.nat(), fc.nat(3))
    .map(([quotes, any, failures]) => {
      const drawn = 1 + (any % (quotes - 1));
      return { quotes, drawn, failures: Math.min(failures, drawn) };
    });
}

test("with 5 bad quotes in 100, two draws miss them all 90% of the time, and a fifth 32%", () => {
  expect(chanceOfSoFew({ quotes: 100, drawn: 2, failures: 0 }, 5)).toBeCloseTo(0.902, 3);
  expect(chanceOfSoFew({ quotes: 100, drawn: 20, failures: 0 }, 5)).toBeCloseTo(0.319, 3);
});

test("the bound of one draw is the one that whole numbers give, even on the edge", () => {
  const examples: [Sampled, number][] = [[{ quotes: 20, drawn: 19, failures: 0 }, 95]];
  const agrees = (round: Sampled, confidence: number) => {
    const { quotes, drawn, failures } = round;
    const exact = upTo(quotes - drawn).findLast((missed) => {
      const ways = upTo(failures).map((met) => waysToMeet(round, failures + missed, met));
      return ways.reduce((a, b) => a + b) * 100n > choose(quotes, drawn) * BigInt(100 - confidence);
    });
    expect(mostMissed([round], confidence)).toBe(exact);
  };
  fc.assert(fc.property(sampled(80), fc.constantFrom(80, 90, 95, 99), agrees), {
    ...SEEDED,
    examples,
  });
});

test("the bound of two draws holds wherever the bad quotes lie", () => {
  const holds = (one: Sampled, other: Sampled) => {
    const failures = one.failures + other.failures;
    const missed = mostMissed([one, other], 95);
    if (missed === one.quotes + other.quotes - one.drawn - other.drawn) return;
    const bad = failures + missed + 1;
    for (const inFirst of upTo(bad)) {
      let ways = 0n;
      for (const met of upTo(failures)) {
        for (const more of upTo(failures - met)) {
          ways += waysToMeet(one, inFirst, met) * waysToMeet(other, bad - inFirst, more);
        }
      }
      const all = choose(one.quotes, one.drawn) * choose(other.quotes, other.drawn);
      expect(ways * 20n <= all).toBe(true);
    }
  };
  fc.assert(fc.property(sampled(40), sampled(40), holds), SEEDED);
});

test("late quotes that were all rechecked do not flatter the first draw", () => {
  const first = { quotes: 100, drawn: 20, failures: 0 };
  const late = upTo(20).map(() => ({ quotes: 1, drawn: 1, failures: 0 }));
  expect(mostMissed([first, ...late], 95)).toBe(mostMissed([first], 95));
});

test.each([
  [
    100,
    20,
    0,
    0,
    "If no recheck fails among the 20 quotes drawn at random, then with 95% confidence at most 12 of the other 80 would fail.",
  ],
  [
    100,
    20,
    20,
    0,
    "Of 20 quotes drawn at random, none failed the recheck, so with 95% confidence at most 12 of the other 80 would fail.",
  ],
  [
    100,
    20,
    20,
    1,
    "Of 20 quotes drawn at random, 1 failed the recheck, so with 95% confidence at most 18 of the other 80 would fail.",
  ],
  [
    5,
    20,
    1,
    0,
    "Of 1 quote drawn at random, none failed the recheck, but all of the other 4 could still fail.",
  ],
  [5, 100, 5, 2, "Every quote was rechecked, and 2 failed."],
])(
  "%i quotes at %i percent, with %i answers and %i failures",
  (quotes, percent, answered, failures, sentence) => {
    const round = { ...freshRound(quotes), drawn: answered, answered, failures };
    expect(worthOf([round], percent, 95).sentence).toBe(sentence);
  },
);

test("a quote that left counts only if it was rechecked first", () => {
  const rechecks = [
    { quoteId: "a", firstAnswer: "failed" },
    { quoteId: "b", firstAnswer: null },
  ];
  expect(tallyRounds([["a", "b", "c", "d"]], ["d", "e"], rechecks)).toEqual([
    { entered: 4, quotes: 2, drawn: 1, answered: 1, answeredAndGone: 1, failures: 1 },
    freshRound(1),
  ]);
});

test("the share for a need is the smallest that meets it", () => {
  const rounds = [freshRound(100)];
  const percent = percentNeeded(rounds, { confidence: 95, toleratedPercent: 5 });
  expect([percent - 1, percent].map((each) => worthOf(rounds, each, 95).atMost)).toEqual([6, 5]);
  expect(percentNeeded(rounds, { confidence: 99, toleratedPercent: 0 })).toBe(99);
});
