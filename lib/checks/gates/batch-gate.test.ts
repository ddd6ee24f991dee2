import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { batchGate, isReadyToDraw, type BatchFacts } from "./batch-gate";
import { isOpen } from "./gate";

const RUNS = { seed: 8, numRuns: 400 };

const few = fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 2 }));

/** A batch whose work is all done, some of it by waiver. */
const finished = fc
  .record({
    total: fc.integer({ min: 10, max: 200 }),
    warnings: few,
    waived: fc.record({ distillates: few, quotes: few, locators: few, recheck: few }),
  })
  .map(({ total, warnings, waived }) => {
    const confirmed = (drawn: number) => ({ drawn, confirmed: drawn, failed: 0, disputed: 0 });
    const facts: BatchFacts = {
      rules: DEFAULT_RULES,
      sources: { total: 3, withoutDistillate: 0, notAdmitted: 0, outOfDate: 0 },
      screening: { total: 0, undecided: 0, aimedAtModel: 0 },
      distillates: { incomplete: waived.distillates, waived: waived.distillates },
      quotes: {
        total,
        longest: 20,
        tooLong: 0,
        unchecked: 0,
        failing: 0,
        uncheckable: waived.quotes,
        waived: waived.quotes,
        removalsOpen: 0,
      },
      locators: { wrong: waived.locators, waived: waived.locators },
      warnings: { total: warnings, read: warnings },
      spotCheck: { ...confirmed(2), failedElsewhere: 0 },
      recheck: { ...confirmed(Math.ceil(total / 5)), notIndependent: waived.recheck },
    };
    return { facts, waived };
  });

interface Fault {
  /** The requirement that it leaves unmet. */
  key: string;
  stopsDraw: boolean;
  plant: (facts: BatchFacts) => unknown;
}

const byMachine = (key: string, plant: Fault["plant"]): Fault => ({ key, plant, stopsDraw: true });
const byPeople = (key: string, plant: Fault["plant"]): Fault => ({ key, plant, stopsDraw: false });

const FAULTS = [
  byMachine("distillates", ({ sources }) => (sources.total = 0)),
  byMachine("distillates", ({ sources }) => sources.withoutDistillate++),
  byMachine("distillates", ({ sources }) => sources.notAdmitted++),
  byMachine("distillates", ({ distillates }) => distillates.incomplete++),
  byMachine("length", ({ quotes }) => quotes.tooLong++),
  byMachine("quotes", ({ sources }) => sources.outOfDate++),
  byMachine("quotes", ({ quotes }) => (quotes.total = 0)),
  byMachine("quotes", ({ quotes }) => quotes.unchecked++),
  byMachine("quotes", ({ quotes }) => quotes.failing++),
  byMachine("quotes", ({ quotes }) => quotes.uncheckable++),
  byMachine("locators", ({ locators }) => locators.wrong++),
  byPeople("quotes", ({ quotes }) => quotes.removalsOpen++),
  byPeople("warnings", ({ warnings }) => warnings.total++),
  byPeople("spotCheck", ({ spotCheck }) => spotCheck.confirmed--),
  byPeople("spotCheck", ({ spotCheck }) => spotCheck.failedElsewhere++),
  byPeople("recheck", ({ recheck }) => recheck.confirmed--),
  byPeople("recheck", ({ recheck }) => [recheck.drawn--, recheck.confirmed--]),
];

test("a finished batch is open, and a requirement reads as waived exactly when it needed a waiver", () => {
  const property = fc.property(finished, ({ facts, waived }) => {
    const requirements = batchGate(facts);
    expect(isOpen(requirements)).toBe(true);
    for (const { key, status, left } of requirements) {
      const waivers = (waived as Record<string, number>)[key] ?? 0;
      expect({ status, left }).toEqual({ status: waivers > 0 ? "waived" : "met", left: 0 });
    }
  });
  fc.assert(property, RUNS);
});

test("any fault closes the gate under its own requirement, and only the machine's stop the draw", () => {
  const faults = fc.subarray(FAULTS, { minLength: 1, maxLength: 3 });
  const property = fc.property(finished, faults, (batch, planted) => {
    const facts = structuredClone(batch.facts);
    for (const { plant } of planted) plant(facts);

    const requirements = batchGate(facts);
    const unmet = requirements.filter(({ status }) => status === "unmet").map(({ key }) => key);
    expect(isOpen(requirements)).toBe(false);
    expect(unmet).toEqual(expect.arrayContaining(planted.map(({ key }) => key)));
    expect(isReadyToDraw(facts)).toBe(!planted.some(({ stopsDraw }) => stopsDraw));
  });
  fc.assert(property, RUNS);
});

test("a gate with no requirements is closed", () => {
  expect(isOpen([])).toBe(false);
});
