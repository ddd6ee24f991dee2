import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "@/lib/text/input-error";
import type { QuotePlace } from "./distillate";
import { removeQuote, replaceLocator, replaceQuote } from "./edit";
import { parseDistillate } from "./parse";

const BANK = "Quote bank";
const TEXT = [
  "## Findings",
  "",
  '* 9 days, labelled delay: "The ferry was late',
  '  on nine days."',
  "* 2 boats, labelled fleet: “Two boats share the route.”",
  "",
  "## Quote bank",
  "",
  "1. “The ferry was late on nine days.”  |  p. 1",
  '2. "Fares are paid',
  '   on board." | p. 2',
  "3. Dogs travel free (p. 3)",
  "",
].join("\r\n");

const bank = (number: number): QuotePlace => ({ origin: "bank", number });
const finding = (number: number): QuotePlace => ({ origin: "finding", number });

describe("replaceQuote", () => {
  test("changes the bank's quote and the finding that repeats it, and nothing else", () => {
    const edited = replaceQuote(TEXT, BANK, bank(1), {
      text: "It was late\ntwice.",
      locator: "p. 4",
    });
    const expected = TEXT.replace("The ferry was late\r\n  on nine days.", "It was late twice.")
      .replace("The ferry was late on nine days.", "It was late twice.")
      .replace("p. 1", "p. 4");
    expect(edited).toBe(expected);
  });

  test("changes a finding's own quote", () => {
    const edited = replaceQuote(TEXT, BANK, finding(1), {
      text: "One boat costs $1.",
      locator: "p. 9",
    });
    expect(edited).toBe(TEXT.replace("Two boats share the route.", () => "One boat costs $1."));
  });

  test("mends a line that could not be read", () => {
    const edited = replaceQuote(TEXT, BANK, bank(3), { text: "Dogs travel free", locator: "p. 3" });
    expect(edited).toBe(TEXT.replace("Dogs travel free (p. 3)", '"Dogs travel free" | p. 3'));
  });

  test.each([
    ["a quote that is not there", bank(4), "Some other words"],
    ["no words", bank(1), " "],
    ["words too few to be checked in a finding", finding(1), "Two boats"],
  ])("refuses %s", (_, place, text) => {
    expect(() => replaceQuote(TEXT, BANK, place, { text, locator: "" })).toThrow(InputError);
  });

  test("reads back the same, whatever marks the words and the locator hold", () => {
    const piece = fc.constantFrom(
      '"',
      "“",
      "”",
      "'",
      "|",
      '" | ',
      "[",
      "]",
      "`",
      "*",
      " ",
      "6",
      "quay",
      "港",
      "- ",
      "#",
    );
    const noise = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(""));
    const place = fc.constantFrom(bank(1), bank(2), bank(3), finding(1));
    const property = fc.property(noise, noise, noise, place, (before, after, where, place) => {
      const text = `${before} the tide turns at six ${after}`.trim();
      const locator = where.trim();
      const edited = parseDistillate(replaceQuote(TEXT, BANK, place, { text, locator }), BANK);
      const inBank = place.origin === "bank";
      expect(edited.bank).toHaveLength(3);
      if (inBank) expect(edited.bank[place.number - 1]).toMatchObject({ text, locator });
      expect(edited.findings.map(({ quotes }) => quotes.map((quote) => quote.text))).toEqual([
        [inBank && place.number === 1 ? text : "The ferry was late on nine days."],
        [inBank ? "Two boats share the route." : text],
      ]);
    });
    fc.assert(property, { seed: 5, numRuns: 500 });
  });
});

describe("replaceLocator", () => {
  test("leaves a wrapped quote as it is", () => {
    expect(replaceLocator(TEXT, BANK, bank(2), "Fares > paragraph 1")).toBe(
      TEXT.replace("p. 2", "Fares > paragraph 1"),
    );
  });

  test("fills in a missing one", () => {
    const text = '## Quote bank\n- "Fares are paid" |\n';
    expect(replaceLocator(text, BANK, bank(1), "p. 2")).toBe(
      '## Quote bank\n- "Fares are paid" | p. 2\n',
    );
  });

  test.each([bank(3), finding(1)])("refuses %j, which has no place for one", (place) => {
    expect(() => replaceLocator(TEXT, BANK, place, "p. 2")).toThrow(InputError);
  });
});

describe("removeQuote", () => {
  test("moves the quote and its finding to Unchecked", () => {
    expect(removeQuote(TEXT, BANK, bank(1), "Not in\nthe log.").split("\r\n")).toEqual([
      "## Findings",
      "",
      "* 2 boats, labelled fleet: “Two boats share the route.”",
      "",
      "## Quote bank",
      "",
      '2. "Fares are paid',
      '   on board." | p. 2',
      "3. Dogs travel free (p. 3)",
      "",
      "## Unchecked",
      "",
      "These were removed in review. Do not rely on them.",
      "",
      '- Quote: "The ferry was late on nine days." | p. 1',
      "  - Reason: Not in the log.",
      '  - Finding that rested on it: 9 days, labelled delay: "The ferry was late on nine days."',
      "",
    ]);
  });

  test("says so when no finding is left, and keeps one Unchecked section", () => {
    const edited = removeQuote(
      removeQuote(TEXT, BANK, bank(1), "Wrong."),
      BANK,
      finding(1),
      "Wrong.",
    );
    const { findings, sections, bank: left } = parseDistillate(edited, BANK);
    expect(findings).toEqual([]);
    expect(left).toHaveLength(2);
    expect(sections.map(({ role }) => role)).toEqual(["Findings", "bank", "unchecked"]);
    expect(sections[0]!.body).toMatch(/^No findings remain/);
    expect(sections[2]!.body).toContain("Two boats share the route.");
  });

  test.each([
    ["a first-level bank", '# Quote bank\n- "one two three" | p. 1\n- "four five six" | p. 2'],
    [
      "a fenced file",
      '```md\n## Quote bank\n- "one two three" | p. 1\n- "four five six" | p. 2\n```',
    ],
  ])("lists it outside %s", (_, text) => {
    const { bank: left, sections } = parseDistillate(
      removeQuote(text, BANK, bank(2), "Wrong."),
      BANK,
    );
    expect(left.map((line) => line.text)).toEqual(["one two three"]);
    expect(sections.at(-1)!.role).toBe("unchecked");
  });

  test("no reason can bring a quote back into the bank", () => {
    const edited = removeQuote(TEXT, BANK, bank(2), 'See\n## Quote bank\n- "a new quote" | p. 1');
    expect(parseDistillate(edited, BANK).bank).toHaveLength(2);
  });
});
