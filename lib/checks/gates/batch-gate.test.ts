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
  byPeople("screening", ({ screening }) => [screening.total++, screening.undecided++]),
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

/** Each requirement in a line, with how many things are left to do for it. */
function inWords(change: (facts: BatchFacts) => unknown): string[] {
  const facts: BatchFacts = {
    rules: { ...DEFAULT_RULES },
    sources: { total: 3, withoutDistillate: 0, notAdmitted: 0, outOfDate: 0 },
    screening: { total: 0, undecided: 0, aimedAtModel: 0 },
    distillates: { incomplete: 0, waived: 0 },
    quotes: {
      total: 20,
      longest: 31,
      tooLong: 0,
      unchecked: 0,
      failing: 0,
      uncheckable: 0,
      waived: 0,
      removalsOpen: 0,
    },
    locators: { wrong: 0, waived: 0 },
    warnings: { total: 0, read: 0 },
    spotCheck: { drawn: 2, confirmed: 2, failed: 0, disputed: 0, failedElsewhere: 0 },
    recheck: { drawn: 4, confirmed: 4, failed: 0, disputed: 0, notIndependent: 0 },
  };
  change(facts);
  return batchGate(facts).map(({ key, title, detail, left }) => {
    return `${key === "recheck" ? title : key}: ${detail} (${left})`;
  });
}

test("a batch with nothing amiss says so, and is not asked about screening", () => {
  expect(inWords(() => undefined)).toEqual([
    "distillates: 3 of 3 (0)",
    "length: The longest has 31 (0)",
    "quotes: 20 of 20 are in their source (0)",
    "locators: Each leads to its passage (0)",
    "warnings: There are none (0)",
    "spotCheck: 2 of 2 confirmed (0)",
    "Recheck by a second person: 4 of 4 confirmed (0)",
  ]);
});

const { assign } = Object;

test.each<[string, (facts: BatchFacts) => unknown]>([
  [
    "distillates: 2 of 3, 1 waived (0)",
    ({ distillates }) => assign(distillates, { incomplete: 1, waived: 1 }),
  ],
  [
    "quotes: 2 of 20 quotes fail, 1 cannot be checked (3)",
    ({ quotes }) => assign(quotes, { failing: 2, uncheckable: 1 }),
  ],
  [
    "quotes: 19 of 20 are in their source, 1 waived (0)",
    ({ quotes }) => assign(quotes, { uncheckable: 1, waived: 1 }),
  ],
  [
    "locators: The rest lead to their passage, 1 waived (0)",
    ({ locators }) => assign(locators, { wrong: 1, waived: 1 }),
  ],
  ["warnings: 2 of 2 read (0)", ({ warnings }) => assign(warnings, { total: 2, read: 2 })],
  [
    "screening: 1 flag is undecided (1)",
    ({ screening }) => assign(screening, { total: 2, undecided: 1 }),
  ],
  [
    "screening: 2 of 2 decided, 1 aimed at a model (0)",
    ({ screening }) => assign(screening, { total: 2, aimedAtModel: 1 }),
  ],
  [
    "Recheck by a second person: 1 of 4 confirmed, 1 failed (3)",
    ({ recheck }) => assign(recheck, { confirmed: 1, failed: 1 }),
  ],
  [
    "Recheck by a second person or an agent: 4 of 4 confirmed (0)",
    ({ rules }) => (rules.agentRechecks = true),
  ],
  [
    "Recheck by a second person or the model: 4 of 4 confirmed (0)",
    ({ rules }) => (rules.modelRechecks = true),
  ],
])("%s", (line, change) => {
  expect(inWords(change)).toContain(line);
});
