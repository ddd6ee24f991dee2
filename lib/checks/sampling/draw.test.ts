import fc from "fast-check";
import { expect, test } from "vitest";
import { planDraw, SAMPLE_KINDS, type DrawFacts } from "./draw";
import { shareOf } from "./share";

const RUNS = { seed: 3, numRuns: 150 };

const seed = fc.string({ minLength: 1 });
const rules = fc.record({
  spotChecks: fc.integer({ min: 0, max: 5 }),
  recheckPercent: fc.integer({ min: 0, max: 100 }),
});
const quotes = fc.uniqueArray(fc.integer({ min: 1, max: 30 }).map(String), { maxLength: 30 });

function untouched(given: Pick<DrawFacts, "seed" | "rules" | "present">): DrawFacts {
  return { ...given, rounds: [], drawn: { spotCheck: [], recheck: [] } };
}

function afterDraw(facts: DrawFacts): DrawFacts {
  const { newRound, spotCheck, recheck } = planDraw(facts);
  return {
    ...facts,
    rounds: newRound.length > 0 ? [...facts.rounds, newRound] : facts.rounds,
    drawn: {
      spotCheck: [...facts.drawn.spotCheck, ...spotCheck],
      recheck: [...facts.drawn.recheck, ...recheck],
    },
  };
}

const firstDraw = fc.record({ seed, rules, present: quotes }).map(untouched);

test.each([
  [0, 20, 0],
  [1, 20, 1],
  [15, 20, 3],
  [16, 20, 4],
  [100, 7, 7],
])("of %i quotes, %i percent is %i", (count, percent, share) => {
  expect(shareOf(count, percent)).toBe(share);
});

test("a first draw has exactly the sizes asked for, and overlaps no more than it must", () => {
  const property = fc.property(firstDraw, (facts) => {
    const { spotCheck, recheck } = planDraw(facts);
    const total = facts.present.length;
    expect(spotCheck).toHaveLength(Math.min(facts.rules.spotChecks, total));
    expect(recheck).toHaveLength(shareOf(total, facts.rules.recheckPercent));
    const distinct = new Set([...spotCheck, ...recheck]).size;
    expect(distinct).toBe(Math.min(total, spotCheck.length + recheck.length));
  });
  fc.assert(property, RUNS);
});

test("the order of the quotes has no bearing on which are drawn", () => {
  const property = fc.property(firstDraw, (facts) => {
    const reversed = { ...facts, present: facts.present.toReversed() };
    expect(afterDraw(reversed).drawn).toEqual(afterDraw(facts).drawn);
  });
  fc.assert(property, RUNS);
});

test("however quotes come and go, samples stay full, hold no quote twice, and need no second draw", () => {
  const property = fc.property(firstDraw, fc.array(quotes, { maxLength: 5 }), (start, history) => {
    let facts = afterDraw(start);
    for (const present of history) {
      const added = planDraw({ ...facts, present });
      expect(present).toEqual(expect.arrayContaining([...added.spotCheck, ...added.recheck]));

      facts = afterDraw({ ...facts, present });
      const needed = {
        spotCheck: Math.min(facts.rules.spotChecks, present.length),
        recheck: shareOf(present.length, facts.rules.recheckPercent),
      };
      for (const kind of SAMPLE_KINDS) {
        const drawn = facts.drawn[kind];
        expect(new Set(drawn).size).toBe(drawn.length);
        const stillThere = drawn.filter((id) => present.includes(id));
        expect(stillThere.length).toBeGreaterThanOrEqual(needed[kind]);
      }
      expect(planDraw(facts)).toEqual({ newRound: [], spotCheck: [], recheck: [] });
    }
  });
  fc.assert(property, RUNS);
});

test("quotes that come late give their own share, however few they are", () => {
  const property = fc.property(firstDraw, quotes, (start, more) => {
    const late = more.map((id) => `late ${id}`);
    const { recheck } = planDraw({ ...afterDraw(start), present: [...start.present, ...late] });
    expect(late).toEqual(expect.arrayContaining(recheck));
    expect(recheck).toHaveLength(shareOf(late.length, start.rules.recheckPercent));
  });
  fc.assert(property, RUNS);
});
