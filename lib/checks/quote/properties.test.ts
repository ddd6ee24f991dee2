import fc from "fast-check";
import { expect, it } from "vitest";
import { checkQuote } from "@/lib/checks/quote/check-quote";
import { repairFromSpan } from "@/lib/checks/quote/repair";
import type { DiffPart, QuoteResult } from "@/lib/checks/quote/result";
import type { SourceIndex } from "@/lib/checks/quote/source-index";
import { indexOf } from "@/lib/checks/quote/testing";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { foldText } from "@/lib/text/fold";
import { InputError } from "@/lib/text/input-error";

const RUNS = { seed: 7, numRuns: 300 };

const word = fc.oneof(
  { weight: 4, arbitrary: fc.stringMatching(/^[A-Za-z][a-z]{0,8}[,.;]?$/) },
  fc.constantFrom(
    "ﬁne",
    "it’s",
    "“so”",
    "naïve",
    "cafe\u0301",
    "Straße",
    "море",
    "שלום",
    "🚢",
    "a",
  ),
  fc.constantFrom("12", "3.5", "−4", "1,200", "8%", "well-known", "x_y", "log[2]", "(or)", "so…"),
);
const space = fc.constantFrom(" ", " ", " ", "  ", "\n", "\r\n", "\n\n", "\u2003");

interface Sample {
  source: string;
  words: string[];
  /** The text before the run of words, and the run. */
  before: string;
  run: string;
}

const sample: fc.Arbitrary<Sample> = fc
  .tuple(fc.array(fc.tuple(word, space), { minLength: 8, maxLength: 80 }), fc.nat(), fc.nat(20))
  .map(([pairs, position, extra]) => {
    const first = position % (pairs.length - 2);
    const chosen = pairs.slice(first, first + 3 + extra);
    const textOf = (some: string[][]): string => some.flat().join("");
    return {
      source: textOf(pairs),
      words: chosen.map(([text]) => text),
      before: textOf(pairs.slice(0, first)).replaceAll("\r", ""),
      run: textOf(chosen).trimEnd().replaceAll("\r", ""),
    };
  });

const checkText = (index: SourceIndex, text: string, locator = ""): QuoteResult =>
  checkQuote(index, { text, locator }, DEFAULT_RULES);

const joined = (diff: DiffPart[], without: DiffPart["side"]): string =>
  diff.flatMap(({ side, text }) => (side === without ? [] : text)).join("");

it("passes any run of whole words, at its own span", async () => {
  const property = fc.asyncProperty(sample, async ({ source, words, before, run }) => {
    const { status, match } = checkText(await indexOf(source, "a.txt"), words.join(" "));
    expect(status).toBe("pass");
    if (match?.occurrences !== 1) return;
    expect(match.spans).toEqual([[before.length, before.length + run.length]]);
  });
  await fc.assert(property, RUNS);
});

it("passes any run of whole words in a source long enough for the sparse index", async () => {
  const samples = fc.sample(sample, { seed: 7, numRuns: 1500 });
  const index = await indexOf(
    samples
      .map(({ source }) => source)
      .join("\n\n")
      .repeat(3),
    "a.txt",
  );
  expect(index.searchable(true).grams.stride).toBeGreaterThan(1);
  for (const { words } of samples) {
    const { match } = checkText(index, words.join(" "));
    expect(match?.occurrences).toBeGreaterThanOrEqual(3);
    expect(foldText(index.document.text.slice(...match!.spans[0]!))).toBe(
      foldText(words.join(" ")),
    );
    expect(checkText(index, words.with(1, "zz9zz").join(" ")).status).toBe("fail");
  }
});

it("fails a run with one word changed, with a diff of both sides and a repair that passes", async () => {
  const property = fc.asyncProperty(sample, fc.nat(), async ({ source, words }, position) => {
    const index = await indexOf(source, "a.txt");
    const quote = words.with(position % words.length, "zz9zz").join(" ");
    const { status, nearest, repair } = checkText(index, quote);
    expect(status).toBe("fail");
    if (nearest) {
      expect(joined(nearest.diff, "source")).toBe(quote);
      expect(foldText(joined(nearest.diff, "quote"))).toBe(foldText(nearest.text));
    }
    if (repair) {
      const repaired = checkText(index, repair.text, repair.locator);
      expect([repaired.status, repaired.locator.status]).toEqual(["pass", "ok"]);
    }
  });
  await fc.assert(property, RUNS);
});

/** Ways to spoil a word that leave it very like the original. */
const slips: ((word: string) => string)[] = [
  (word) => `un${word}`,
  (word) => `${word}s`,
  (word) => word.slice(1),
  (word) => word.slice(0, -1),
  (word) => word.toUpperCase(),
  (word) => `not ${word}`,
  (word) => `${word.slice(0, 1)} ${word.slice(1)}`,
];

it("fails a run with the slightest change to any word, at its ends too", async () => {
  // No word occurs twice, so a changed run cannot be somewhere else in the source.
  const wordsOnce = fc.uniqueArray(fc.stringMatching(/^(?:[a-m]{5}|[1-9]\d{4})$/), {
    minLength: 5,
    maxLength: 30,
  });
  const property = fc.asyncProperty(wordsOnce, space, async (words, between) => {
    const index = await indexOf(words.join(between), "a.txt");
    const run = words.slice(1, -1);
    expect(checkText(index, run.join(" ")).status).toBe("pass");
    run.forEach((original, at) => {
      const changed = slips.map((slip) => slip(original)).filter((text) => text !== original);
      const statuses = changed.map((text) => checkText(index, run.with(at, text).join(" ")).status);
      expect(statuses).not.toContain("pass");
    });
  });
  await fc.assert(property, { ...RUNS, numRuns: 100 });
});

it("makes a passing quote of any selection, or says why not", async () => {
  const property = fc.asyncProperty(
    sample,
    fc.nat(200),
    fc.nat(200),
    async ({ source }, from, to) => {
      const index = await indexOf(source);
      try {
        const { text, locator } = repairFromSpan(index, [from, to], DEFAULT_RULES);
        expect(text).not.toContain("\n");
        expect(checkText(index, text, locator)).toMatchObject({
          status: "pass",
          locator: { status: "ok" },
        });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).toMatch(/Select (?:some|more|fewer)/);
      }
    },
  );
  await fc.assert(property, RUNS);
});

it("gives a result for any quote and locator", async () => {
  const index = await indexOf("# Log\n\nThe *ferry* leaves at 9 [sharp], not later.\n\n- 港の灯台");
  const piece = fc.oneof(
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.constantFrom(
      "[",
      "]",
      "*",
      "`",
      "...",
      " ",
      "The ferry",
      " leaves at ",
      "not later",
      "港の",
    ),
  );
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));
  const property = fc.property(text, text, (quote, locator) => {
    const { status, problems, match } = checkText(index, quote, locator);
    expect(status === "pass").toBe(problems.length === 0);
    if (status === "pass") expect(match).not.toBeNull();
  });
  fc.assert(property, { ...RUNS, numRuns: 2000 });
});
