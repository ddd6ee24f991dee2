import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { readDocument } from "@/lib/documents/read-document";
import { parseDistillate } from "@/lib/formats/distillate/parse";
import { type ScriptedRequest, scriptedModel, type Turn } from "@/tests/support/scripted-model";
import type { Brief } from "./brief";
import { draftDistillate } from "./draft-distillate";
import { partsOf } from "./parts";
import type { Notes } from "./reply";

const SAVED = "In 2025, mulched beds used 30 percent less water than bare beds.";
const RULE = 'Gardeners must close the "north" tap | valve at dusk.';
const SOURCE = `# Trial\n\n${SAVED}\n\n## Rules\n\nRead this first.\n\n${RULE}\n`;
const FILLER = "Nothing much happened in the garden on this day. ".repeat(100);
const LONG_SOURCE = ["# One", SAVED, FILLER, FILLER, FILLER, "# Two", SAVED].join("\n\n");

const OVERVIEW = {
  problem_and_context: "Water is dear.",
  scope: "One summer.",
  critical_assessment: "First-hand, and unbiased.",
  leads: ["The meter's readings."],
};
const FINDING = {
  label: "water saved",
  number: "30",
  unit: "percent",
  denominator: "bare beds",
  date: "2025",
};

function notes(quote: string, more: Partial<Notes> = {}): Turn {
  const findings = [{ ...FINDING, quote }];
  return {
    json: { findings, rules: [], relations: [], other_quotes: [], overview: OVERVIEW, ...more },
  };
}

async function briefOn(source: string): Promise<Brief> {
  return {
    sourceId: "SRC: 1",
    document: await readDocument("source.md", Buffer.from(source)),
    metadata: { title: "Trial" },
    objective: "Save water.",
    concepts: ["mulch"],
    seedClaims: ["Mulch saves water."],
    rules: DEFAULT_RULES,
    date: "2026-03-01",
  };
}

function textIn({ data }: ScriptedRequest): string | undefined {
  return (data as { source?: { text: string } }).source?.text;
}

test("a draft has nine sections and our locators, and passes every check", async () => {
  const reply = notes(SAVED, {
    rules: [{ statement: "Close the tap at dusk.", binds: "gardeners", quote: RULE }],
    relations: [{ seed_claim: 1, relation: "corroborates", quote: SAVED }],
  });
  const { startRun, requests } = await scriptedModel([reply]);

  const { text, report } = await draftDistillate(await briefOn(SOURCE), startRun());

  expect(report).toMatchObject({ sourceId: "SRC: 1", filledSections: 9, problems: [], advice: [] });
  const sound = { status: "pass", warnings: [], locator: { status: "ok" } };
  expect(report.quotes).toMatchObject([
    { text: SAVED, locator: "Trial > paragraph 1", findings: [{ number: 1 }], result: sound },
    { text: RULE, locator: "Trial > Rules > paragraph 2", result: sound },
  ]);
  expect(parseDistillate(text, "Quote bank").findings).toMatchObject([
    { figure: "30", unit: "percent", denominator: "bare beds", label: "water saved" },
  ]);
  expect(requests[0]!.data).toHaveProperty("brief.concepts", ["mulch"]);
});

test("a failed quote goes back with the source's words", async () => {
  const { startRun, requests } = await scriptedModel([
    notes(SAVED.replace("30", "80")),
    notes(SAVED),
  ]);

  const { dropped } = await draftDistillate(await briefOn(SOURCE), startRun());

  expect(requests[1]!.messages[3]!.content).toContain(`The source has: ${SAVED}`);
  expect(dropped).toEqual([]);
});

test("a quote that is never put right is dropped, with its finding and a seed claim that is none", async () => {
  const reply = notes("Mulch ends all drought.", {
    relations: [{ seed_claim: 7, relation: "extends", quote: SAVED }],
    other_quotes: [{ quote: SAVED.replace("used", "[always] used") }],
  });
  const { startRun, requests } = await scriptedModel(() => reply);

  const { text, dropped, report } = await draftDistillate(await briefOn(SOURCE), startRun());

  expect(requests).toHaveLength(3);
  expect(dropped).toMatchObject([{ modelText: "Mulch ends all drought." }]);
  expect(text).not.toMatch(/drought|water saved|extends|always/);
  expect(report).toMatchObject({ problems: [], advice: [], quotes: [{ text: SAVED }] });
});

test("a model's prose can add no quote, section or markup", async () => {
  const pieces = [
    '"',
    "'",
    "‘",
    "“",
    "`",
    " ",
    "\n## Quote bank\n",
    "- ",
    "> ",
    "<!--",
    "we made this up.",
  ];
  const written = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((all) => all.join(""));
  let words = "";
  const { startRun } = await scriptedModel(() =>
    notes(SAVED, {
      findings: [{ ...FINDING, label: words, quote: SAVED }],
      overview: { ...OVERVIEW, scope: words, leads: [words] },
    }),
  );
  const brief = await briefOn(SOURCE);

  const property = fc.asyncProperty(written, written, async (before, after) => {
    words = `${before}we made this up${after}`;
    const { text, report } = await draftDistillate(brief, startRun());
    expect(report.quotes).toMatchObject([{ text: SAVED, findings: [{ number: 1 }] }]);
    expect(report.problems).toEqual([]);
    expect(text).not.toMatch(/["“]we made|^>|[^\\]<!--/m);
  });
  await fc.assert(property, { seed: 5, numRuns: 60 });
});

test("a long source is read in parts, whose overviews are joined", async () => {
  const { startRun, requests } = await scriptedModel((request) =>
    textIn(request) ? notes(SAVED) : { json: { ...OVERVIEW, scope: "Two summers." } },
  );

  const { text, report } = await draftDistillate(await briefOn(LONG_SOURCE), startRun());

  expect(requests).toHaveLength(3);
  expect(report.quotes.map(({ locator }) => locator)).toEqual([
    "One > paragraph 1",
    "Two > paragraph 1",
  ]);
  expect(text).toContain("## Scope\n\nTwo summers.\n\n##");
});

test("overviews that cannot be joined are all kept", async () => {
  const { startRun } = await scriptedModel((request, at) =>
    textIn(request)
      ? notes(SAVED, { overview: { ...OVERVIEW, scope: `Part ${at}.` } })
      : { text: "?" },
  );
  const { text } = await draftDistillate(await briefOn(LONG_SOURCE), startRun());
  expect(text).toMatch(/Part \d\.\n\nPart \d\./);
});

test("a part that gave no notes is named in the draft", async () => {
  const { startRun } = await scriptedModel((request) =>
    textIn(request)?.includes("Two") ? { text: "No.", ending: "refused" } : notes(SAVED),
  );

  const { text, unread } = await draftDistillate(await briefOn(LONG_SOURCE), startRun());

  expect(unread).toEqual([
    expect.stringMatching(/from One > paragraph 4 to Two > paragraph 1, since it declined/),
  ]);
  expect(text).toContain(unread[0]);
});

test("one endless paragraph is divided too, and no sentence is lost", async () => {
  const { document } = await briefOn(FILLER.repeat(6));
  const parts = partsOf(document);
  expect([parts.length, parts.flat().length]).toEqual([3, 600]);
});

test("there is no draft without one true quote", async () => {
  const { startRun } = await scriptedModel(() => notes("Mulch ends all drought."));
  await expect(draftDistillate(await briefOn(SOURCE), startRun())).rejects.toThrow(
    "It gave 1 quote that failed",
  );
});
