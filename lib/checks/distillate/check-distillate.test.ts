import { describe, expect, test } from "vitest";
import { indexSource } from "@/lib/checks/quote/source-index";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { readDocument } from "@/lib/documents/read-document";
import { checkDistillate } from "./check-distillate";
import type { DistillateReport } from "./report";

const SOURCE = "# Log\n\nThe ferry was late on nine days. Two boats share the route.\n";
const index = indexSource(await readDocument("log.md", Buffer.from(SOURCE)));

const FRONT_MATTER = "---\nsource_id: F-1\ndate: 2024-06-01\n---\n";
const FACTS = "- 9 days per month, dated May 2024, labelled delay:";
const SECTIONS = {
  Metadata: "A harbour log.",
  "Problem and context": "Boats are late.",
  Scope: "One month.",
  Findings: `${FACTS} "The ferry was late on nine days."`,
  "Normative statements": "- Log each crossing; this binds skippers.",
  "Critical assessment": "A primary account, with no conflict of interest.",
  "Relation to the seed": "It corroborates the seed.",
  Leads: "- Ask about June.",
  "Quote bank": '- "The ferry was late on nine days." | Log > paragraph 1',
};

function distillate(changes: Record<string, string | null> = {}): string {
  const sections = Object.entries<string | null>({ ...SECTIONS, ...changes }).filter(
    ([, body]) => body !== null,
  );
  return FRONT_MATTER + sections.map(([title, body]) => `\n## ${title}\n\n${body}\n`).join("");
}

const check = (text: string): DistillateReport => checkDistillate(text, index, DEFAULT_RULES);

test("a sound distillate has no problem, no advice and one quote", () => {
  expect(check(distillate({ Acknowledgements: "" }))).toMatchObject({
    sourceId: "F-1",
    filledSections: 9,
    problems: [],
    advice: [],
    quotes: [{ origin: "bank", number: 1, findings: [{ number: 1 }], result: { status: "pass" } }],
  });
});

test.each([
  ["no front matter", distillate().replace(FRONT_MATTER, ""), "front-matter", false, 9],
  ["no source_id", distillate().replace("source_id: F-1\n", ""), "front-matter", false, 9],
  ["no date", distillate().replace("date: 2024-06-01", "date:"), "front-matter", false, 9],
  ["a missing section", distillate({ Scope: null }), "missing-section", true, 8],
  ["an empty section", distillate({ Leads: "-\n<!-- later -->" }), "empty-section", true, 8],
  ["a placeholder", distillate({ Scope: "TODO" }), "empty-section", true, 8],
  [
    "a section out of order",
    `${distillate({ Scope: null })}\n## Scope\nAll.`,
    "section-order",
    true,
    9,
  ],
  ["no bank", distillate({ "Quote bank": null }), "missing-bank", false, 8],
  ["a bank of prose", distillate({ "Quote bank": "Nothing to quote." }), "empty-bank", false, 8],
])("%s is a problem", (_, text, code, waivable, filledSections) => {
  expect(check(text)).toMatchObject({ problems: [{ code, waivable }], filledSections });
});

test.each<[Record<string, string>, string[]]>([
  [{ Findings: "- Boats are late." }, ["finding-incomplete"]],
  [{ "Normative statements": "- Crossings must be logged." }, ["rule-binds-no-one"]],
  [
    { "Relation to the seed": "- It extends claim 1.\n- It is like claim 2." },
    ["relation-unnamed"],
  ],
  [{ Leads: "- One\n- Two\n- Three" }, ["too-many-leads"]],
  [{ "Quote bank": `${SECTIONS["Quote bank"]}\n\nAlso "two boats share" | p. 1` }, ["stray-quote"]],
  [{ Leads: "- One\n  - A detail\n  - Another\n- Two" }, []],
  [{ Findings: "- None.", "Normative statements": "The source states no rules." }, []],
  [{ "Relation to the seed": "It touches no seed claim." }, []],
  [{ "Critical assessment": "It reads well." }, ["assessment-incomplete"]],
])("%j draws the advice %j and fails nothing", (changes, codes) => {
  const { advice, problems } = check(distillate(changes));
  expect(advice.map(({ code }) => code)).toEqual(codes);
  expect(problems).toEqual([]);
});

describe("a finding's own quote", () => {
  test.each([
    ["Two boats share the route.", "pass", "ok", false],
    ["Six boats share the route.", "fail", "unchecked", false],
    ["was late on nine days", "pass", "ok", true],
    ["The ferry was late on nine days. Two boats share the route.", "pass", "ok", true],
  ])("%j is checked, and needs no locator", (text, status, locator, restsOnBank) => {
    const [banked, own] = check(distillate({ Findings: `${FACTS} "${text}"` })).quotes;
    expect(own).toMatchObject({
      origin: "finding",
      number: 1,
      text,
      findings: [{ number: 1 }],
      result: { status, locator: { status: locator } },
    });
    expect(banked!.findings).toHaveLength(restsOnBank ? 1 : 0);
  });
});

test.each([
  '- "The ferry was late on nine days." (p. 2)',
  "1. “The ferry was late on nine days.” – Log",
  '- "The ferry was late on ten days." (p. 2)',
])("%j fails, and is offered in the bank's form with the source's words", (line) => {
  const [quote] = check(distillate({ "Quote bank": line })).quotes;
  expect(quote!.result).toMatchObject({
    status: "fail",
    problems: [{ code: "unreadable-line" }],
    lookAt: [[expect.any(Number), expect.any(Number)]],
    repair: { text: "The ferry was late on nine days.", locator: "Log > paragraph 1" },
  });
});

test("a line that cannot be read fails as a quote", () => {
  const [quote] = check(distillate({ "Quote bank": "- The ferry was late" })).quotes;
  expect(quote!.result).toMatchObject({ status: "fail", problems: [{ code: "unreadable-line" }] });
});

test("without a source, the structure is checked and the quotes wait", () => {
  expect(checkDistillate(distillate({ Leads: "" }), null, DEFAULT_RULES)).toMatchObject({
    problems: [{ code: "empty-section" }],
    quotes: [{ result: null }],
  });
});
