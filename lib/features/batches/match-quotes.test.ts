import fc from "fast-check";
import { expect, test } from "vitest";
import { matchQuotes, type QuoteIdentity } from "./match-quotes";

const RUNS = { seed: 34, numRuns: 200 };

function numbered(quotes: { text: string; locator: string }[]): QuoteIdentity[] {
  return quotes.map((quote, index) => ({ ...quote, origin: "bank", number: index + 1 }));
}

/** Few locators, so that several quotes share one. */
const locator = fc.constantFrom("p. 1", "p. 2", "p. 3");
const bank = fc
  .array(locator, { minLength: 1, maxLength: 8 })
  .map((all) => numbered(all.map((locator, index) => ({ text: `it's quote ${index}`, locator }))));

test("a quote is continued by its words, however the bank is shuffled, cut or typeset", () => {
  const reordered = bank.chain((stored) => {
    return fc.tuple(fc.constant(stored), fc.shuffledSubarray(stored));
  });
  const property = fc.property(reordered, fc.boolean(), ([stored, kept], isEditInApp) => {
    const next = numbered(
      kept.map(({ text }) => ({ text: text.replace("'", "’"), locator: "p. 2" })),
    );
    expect(matchQuotes(stored, next, { isEditInApp })).toEqual(kept);
  });
  fc.assert(property, RUNS);
});

test("a quote with new words and a new locator keeps its id in the app, and is new in an upload", () => {
  const property = fc.property(bank, fc.nat(), (stored, pick) => {
    const index = pick % stored.length;
    const next = stored.with(index, { ...stored[index]!, text: "other words", locator: "p. 9" });
    expect(matchQuotes(stored, next, { isEditInApp: true })).toEqual(stored);
    expect(matchQuotes(stored, next, { isEditInApp: false })).toEqual(
      stored.map((quote, at) => (at === index ? undefined : quote)),
    );
  });
  fc.assert(property, RUNS);
});

test("a dropped quote comes back by its words, and never by its locator or its place", () => {
  const property = fc.property(bank, fc.boolean(), (quotes, isEditInApp) => {
    const stored = quotes.map((quote) => ({ ...quote, droppedAt: new Date(0) }));
    const reworded = quotes.map((quote) => ({ ...quote, text: `${quote.text} no more` }));
    expect(matchQuotes(stored, quotes, { isEditInApp })).toEqual(stored);
    expect(matchQuotes(stored, reworded, { isEditInApp }).filter(Boolean)).toEqual([]);
  });
  fc.assert(property, RUNS);
});
