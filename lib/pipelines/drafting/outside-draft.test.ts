import { expect, test } from "vitest";
import { indexSource } from "@/lib/checks/quote/source-index";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { readDocument } from "@/lib/documents/read-document";
import { parseDistillate } from "@/lib/formats/distillate/parse";
import { type Draft, draftFromOutside } from "./draft-distillate";

const SAVED = "In 2025, mulched beds used 30 percent less water than bare beds.";
const RULE = "Gardeners must close the tap at dusk.";
const FINDING = {
  label: "saved",
  number: "30",
  unit: "percent",
  denominator: "beds",
  date: "2025",
};
const OVERVIEW = {
  problem_and_context: "Water is dear.",
  scope: "One summer.",
  critical_assessment: "First-hand, and unbiased.",
  leads: ["The meters."],
};

async function draftFrom(output: unknown): Promise<Draft> {
  const brief = {
    sourceId: "SRC-1",
    document: await readDocument("a.md", Buffer.from(`# Trial\n\n${SAVED}\n\n${RULE}\n`)),
    metadata: {},
    objective: "",
    concepts: null,
    seedClaims: ["Mulch saves water."],
    rules: DEFAULT_RULES,
    date: "2026-03-01",
  };
  const text = typeof output === "string" ? output : JSON.stringify(output);
  return draftFromOutside(indexSource(brief.document), brief, { text, model: "Elsewhere 2" });
}

test("either set of field names gives the same draft, with our locators", async () => {
  const ours = await draftFrom({
    findings: [{ ...FINDING, quote: SAVED }],
    rules: [{ statement: "Close the tap.", binds: "gardeners", quote: RULE }],
    relations: [{ seed_claim: 1, relation: "corroborates", quote: SAVED }],
    other_quotes: [],
    overview: OVERVIEW,
  });
  const sections = {
    Metadata: { source_id: "src-1" },
    "Problem and context": "Water is dear.",
    Scope: ["One summer."],
    Findings: [{ ...FINDING, number: 30, quote: SAVED }],
    "Normative statements": [{ rule: "Close the tap.", who_it_binds: "gardeners", quote: RULE }],
    "Critical assessment": "First-hand, and unbiased.",
    "Relation to the seed": [
      { claim: "Mulch saves water.", relation: "Corroborates", quote: SAVED },
    ],
    Leads: "The meters.",
    "Quote bank": [{ quote: SAVED, locator: "p. 99" }, `- "${RULE}" | p. 100`],
  };
  const theirs = await draftFrom(`Here it is:\n\`\`\`json\n${JSON.stringify(sections)}\n\`\`\``);

  expect(theirs.text).toBe(ours.text);
  expect(ours.text).toContain("Drafted by a model: Elsewhere 2");
  expect(ours.report).toMatchObject({ filledSections: 9, problems: [], advice: [] });
  expect(ours.report.quotes.map(({ locator }) => locator)).toEqual([
    "Trial > paragraph 1",
    "Trial > paragraph 2",
  ]);
});

test("an invented quote is dropped with its finding, and prose cannot pass for a quote", async () => {
  const { text, dropped } = await draftFrom({
    ...OVERVIEW,
    scope: 'It says "mulch cures every ill".',
    findings: [{ ...FINDING, quote: SAVED.replace("30", "80") }],
    quote_bank: [RULE],
  });

  expect(dropped).toMatchObject([{ modelText: SAVED.replace("30", "80") }]);
  expect(text).not.toMatch(/80|saved|"mulch/);
});

test("the fuller fields are kept, and a rule or a relation needs no quote", async () => {
  const { text } = await draftFrom({
    ...OVERVIEW,
    findings: [{ ...FINDING, population: "twelve beds", quote: SAVED }],
    normative_statements: [{ rule: "Close the tap.", binds: "gardeners", status: "in force" }],
    relation_to_the_seed: "It extends the claim about mulch.",
  });

  expect(parseDistillate(text, "Quote bank")).toMatchObject({
    findings: [{ figure: "30", population: "twelve beds" }],
    rules: [{ binds: "gardeners", status: "in force" }],
    relations: [{ text: "It extends the claim about mulch." }],
  });
});

test("a section that the model left out is left empty, for the checks to report", async () => {
  const { report } = await draftFrom({ ...OVERVIEW, scope: undefined, quote_bank: [RULE] });

  expect(report.problems).toMatchObject([{ message: expect.stringContaining("Scope") }]);
});

test.each([
  [{ source_id: "SRC-2", quote_bank: [RULE] }, "This is a draft of SRC-2, not of SRC-1."],
  [{ findings: [FINDING] }, "findings[0].quote: is needed"],
  [{ quote_bank: ["Nothing like this is said."] }, "no quote that is in the source"],
  [{ claims: [] }, "This draft has no quotes."],
  ['{"findings": [', "not valid JSON"],
])("refuses %j", async (output, message) => {
  await expect(draftFrom(output)).rejects.toThrow(message);
});
