import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseDistillate, type Distillate } from "./parse";

const parse = (text: string): Distillate => parseDistillate(text, "Quote bank");
const bankOf = (text: string): string[][] =>
  parse(text).bank.map((line) => [line.text, line.locator]);
const findingOf = (bullet: string) => parse(`## Findings\n\n- ${bullet}\n`).findings[0]!;

describe("a bank line", () => {
  test.each([
    ["the plain form", '- "Ferries leave on the hour" | p. 2'],
    ["another bullet", '• "Ferries leave on the hour" | p. 2'],
    ["a number", '12) "Ferries leave on the hour" | p. 2'],
    ["no bullet", '"Ferries leave on the hour"|p. 2'],
    ["no space after the bullet", '-"Ferries leave on the hour" | p. 2'],
    ["curly marks", "- “Ferries leave on the hour” | p. 2"],
    ["guillemets", "- « Ferries leave on the hour » | p. 2"],
    ["single marks", "- 'Ferries leave on the hour' | p. 2"],
    ["emphasis", '- *"Ferries leave on the hour"* | p. 2'],
    ["a block quote", '> "Ferries leave\n> on the hour" | p. 2'],
    ["a table", '| Quote | Where |\n|---|---|\n| "Ferries leave on the hour" | p. 2 |'],
    ["a code fence", '```\n- "Ferries leave on the hour" | p. 2\n```'],
    ["a wrapped quote", '- "Ferries leave\r\n  on the hour" | p. 2'],
    ["wrapping with no indent", '- "Ferries leave\non the hour" | p. 2'],
    ["a wrap before the bar", '- "Ferries leave on the hour"\n  | p. 2'],
    ["a wrap after the bar", '- "Ferries leave on the hour" |\n  p. 2'],
    ["prose around it", 'Our picks:\n- "Ferries leave on the hour" | p. 2\nSee page 4 for more.'],
  ])("is read with %s", (_, lines) => {
    expect(bankOf(`## Quote bank\n\n${lines}\n`)).toEqual([["Ferries leave on the hour", "p. 2"]]);
  });

  test.each([
    ['- "Pipe "log" | sort by hand" | p. 1', 'Pipe "log" | sort by hand', "p. 1"],
    [
      '- "The buoy reads\n  "keep left" at night" | p. 1',
      'The buoy reads "keep left" at night',
      "p. 1",
    ],
    ['- "It opened in\n  1998. It shut" | p. 1', "It opened in 1998. It shut", "p. 1"],
    ['- "A low-\n  tide walk" | Tides\n  > paragraph 2', "A low-tide walk", "Tides > paragraph 2"],
    ['- "Berths marked\n  # are taken" | p. 1', "Berths marked # are taken", "p. 1"],
    ['- "No locator at all" |', "No locator at all", ""],
  ])("keeps the words of %j", (lines, text, locator) => {
    expect(bankOf(`## Quote bank\n${lines}`)).toEqual([[text, locator]]);
  });

  test.each([
    '- "No bar here" (p. 2)',
    "- No marks here | p. 2",
    '- "" | p. 2',
    '1. "Never closed | p. 2',
  ])("is kept as unreadable, with its line number, for %j", (line) => {
    const { bank } = parse(`## Quote bank\n\n${line}\n- "A sound line" | p. 3`);
    expect(bank.map(({ line, parts }) => [line, parts !== null])).toEqual([
      [3, false],
      [4, true],
    ]);
  });
});

describe("the bank's extent", () => {
  const quote = '- "Ferries leave on the hour" | p. 2';
  test.each([
    ["any case, level or number", `#### 9) QUOTE BANK ####\n${quote}`, 1],
    ["no space after the hashes", `##Quote bank\n#ferries\n${quote}`, 1],
    ["a bold heading", `**Quote bank**\n${quote}\n\n**Notes**\n- Check the tides`, 1],
    ["an underlined heading", `Quote bank\n---\n${quote}`, 1],
    ["two banks", `## Quote bank\n${quote}\n## Notes\n- Tides\n## Quote bank, part 2\n${quote}`, 2],
    [
      "subheadings named like sections",
      `## Quote bank\n### Scope\n${quote}\n### Unchecked\n${quote}`,
      2,
    ],
    ["an Unchecked section", `## Quote bank\n${quote}\n## Unchecked\n${quote}`, 1],
    [
      "a title that names the bank",
      `# Notes and quote bank\n## Findings\n- One\n## Quote bank\n${quote}`,
      1,
    ],
    ["a heading inside code", `## Quote bank\n\`\`\`\n# a comment\n\`\`\`\n${quote}`, 1],
    ["a fence that never closes", `## Scope\n\`\`\`\n## Quote bank\n${quote}`, 1],
    ["a fence around the file", `\`\`\`markdown\n## Quote bank\n${quote}\n\`\`\`\n`, 1],
  ])("holds with %s", (_, text, count) => {
    expect(bankOf(text)).toEqual(Array(count).fill(["Ferries leave on the hour", "p. 2"]));
  });
});

describe("a finding", () => {
  test.each([
    ['Label "crossing time": "It takes an hour."', ["It takes an hour."]],
    ['Labelled "mean winter crossing time": "It takes an hour"', ["It takes an hour"]],
    ['The "slow boat service" is late: "it was late on nine days"', ["it was late on nine days"]],
    [
      'Two: "the first of them" and “the second of them”',
      ["the first of them", "the second of them"],
    ],
    ['Signs: "The buoy reads "keep left" at night."', ['The buoy reads "keep left" at night.']],
    ['Rope: "Use a 2" rope on the quay."', ['Use a 2" rope on the quay.']],
    ["Crews: 'The crews' boats aren't late.'", ["The crews' boats aren't late."]],
    ['Open: "This one never closes', ["This one never closes"]],
    ['Run `say "all hands on deck"` twice', []],
    ['Delay\n  - Quote: "It was late\n    on nine days."', ["It was late on nine days."]],
  ])("%j has the quotes %j", (bullet, quotes) => {
    expect(findingOf(bullet).quotes.map(({ text }) => text)).toEqual(quotes);
  });

  test.each([
    [
      '9 late sailings per month, dated 2024-05-01, labelled delay: "It was late 12 times."',
      {
        figure: "9",
        unit: "late sailings",
        denominator: "per month",
        date: "2024-05-01",
        label: "delay",
      },
    ],
    [
      "**Seasickness:** 14% of 320 passengers in March 2023; population: foot passengers",
      {
        figure: "14",
        unit: "%",
        denominator: "of 320 passengers",
        date: "March 2023",
        label: "Seasickness",
        population: "foot passengers",
      },
    ],
    [
      "Fares\n  - Number: 4.50\n  - Unit: euros\n  - Denominator: one crossing\n  - Date: spring\n  - Label: fare",
      { figure: "4.50", unit: "euros", denominator: "one crossing", date: "spring", label: "fare" },
    ],
    [
      "Boats are often late",
      { figure: null, unit: null, denominator: null, date: null, label: null },
    ],
  ])("%j gives its facts", (bullet, facts) => {
    expect(findingOf(bullet)).toMatchObject(facts);
  });

  test("may be prose, if it holds a quote", () => {
    const text =
      '## Findings\n\nTwo things stand out.\n\nThe log says "the ferry never ran at night".';
    expect(parse(text).findings.map(({ line }) => line)).toEqual([5]);
  });
});

test.each([
  ["Wear a life jacket; this binds the crew. Status: in force.", "the crew", "in force"],
  ["Skippers must log each crossing (mandatory).", "Skippers", "mandatory"],
  ["The ramp must be raised.", null, null],
  ["Be kind; this binds no one.", null, null],
])("the rule %j binds %j", (bullet, binds, status) => {
  expect(parse(`## Normative statements\n- ${bullet}`).rules).toMatchObject([{ binds, status }]);
});

test("gives the front matter and each section for a readable page", () => {
  const text =
    "\ufeff---\r\nSource ID: F-1\r\ndate: 2024-01-01\r\n---\r\n## 2. Problem & context\r\n\r\nWhy.\r\n### More\r\nSo.\r\n";
  expect(parse(text)).toMatchObject({
    sourceId: "F-1",
    date: "2024-01-01",
    sections: [
      {
        title: "2. Problem & context",
        role: "Problem and context",
        line: 5,
        body: "Why.\n### More\nSo.",
      },
    ],
  });
});

test("never throws, and every span lies in the text", () => {
  const piece = fc.constantFrom(
    "\n## Quote bank\n",
    "\n## Findings\n",
    "\n- ",
    "\n  ",
    "\r",
    '"',
    "“",
    "'",
    " | ",
    "```",
    "---\n",
    "\n> ",
    "tide ",
    "7",
  );
  const texts = fc.array(fc.oneof(piece, piece, fc.string({ unit: "binary" })), {
    maxLength: 40,
    size: "max",
  });
  const property = fc.property(texts, (pieces) => {
    const text = pieces.join("");
    const { bank, findings } = parse(text);
    const spans = [...bank, ...findings, ...findings.flatMap(({ quotes }) => quotes)].map(
      ({ span }) => span,
    );
    expect(spans.filter(([start, end]) => start < 0 || start > end || end > text.length)).toEqual(
      [],
    );
  });
  fc.assert(property, { seed: 11, numRuns: 500 });
});
