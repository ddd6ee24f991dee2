import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { readList } from "@/lib/formats/lists/read-list";
import {
  BOTH_SIDES,
  HEADLINE,
  proposed,
  STORIES,
  TESTIMONIAL,
  usesLedgerly,
} from "@/lib/pipelines/relations/testing";
import type { ModelSettings } from "@/lib/models/settings";
import type { Download } from "@/lib/platform/download";
import { useTestDatabase } from "@/tests/support/database";
import { newProject, refusal, runJobs, type Person } from "@/tests/support/project";
import { confirms, relationsScript } from "@/tests/support/relations-model";
import { asFile, finished } from "@/tests/support/research";
import { configureModel, scriptedModel } from "@/tests/support/scripted-model";
import { lastDecision, newRequest } from "@/tests/support/tasks";

useTestDatabase();

const NEWS = "HARBOUR CLINIC Ltd. renewed Ledgerly.";
const ASKING = { spec: usesLedgerly(), pages: { sources: "admitted" } as const };

/** Yes votes of five. The others get all five. */
const YES_VOTES: Record<string, number> = { Birch: 3, Alder: 1 };

async function withModel(settings: Partial<ModelSettings> = {}) {
  const script = relationsScript({
    proposals: [
      proposed("HARBOUR CLINIC Ltd.", NEWS),
      proposed("Harbour Clinic", BOTH_SIDES),
      proposed("Birch Foods", TESTIMONIAL),
      proposed("Alder Bank", "Alder Bank does not use Ledgerly"),
      { ...proposed("Cedar Schools", "Cedar Schools adores it."), on: HEADLINE },
    ],
    referent: () => confirms(HEADLINE),
    vote: (claim, judge) => judge < (YES_VOTES[claim.split(" ")[0]!] ?? 5),
  });
  const scripted = await scriptedModel(script, settings);
  configureModel(scripted);
  return scripted;
}

async function projectWithPages() {
  const project = await newProject();
  const stories = `---\nurl: https://ledgerly.example/stories\n---\n\n${STORIES}`;
  await project.coordinator.upload({ "NEWS.md": NEWS, "STORIES.md": stories });
  return project;
}

async function standing(person: Person, runId: string): Promise<string[]> {
  const { relationships } = await person.getRelations({ runId, page: 1 });
  return relationships.rows.map(({ status, subject }) => `${status} ${subject}`);
}

function textOf({ content }: Download): Promise<string> {
  return new Response(content as BodyInit).text();
}

test("a run is merged, overturned either way, scored and exported", async () => {
  await withModel();
  const { reviewer } = await projectWithPages();
  const { runId, tasks } = await finished(reviewer.startRelations({ ...ASKING, ...newRequest() }));
  const [news, harbour, birch, alder, cedar] = tasks;
  expect(tasks.filter(({ state }) => state === "open")).toEqual([birch]);
  expect(await standing(reviewer, runId)).toEqual([
    "accepted HARBOUR CLINIC Ltd.",
    "review Birch Foods",
    "rejected Alder Bank",
    "rejected Cedar Schools",
  ]);
  const queue = JSON.stringify((await reviewer.getRunQueue({ runId })).items[2]);
  expect(queue).toContain("Birch Foods uses Ledgerly");
  expect(queue).not.toMatch(/judges|confidence|0\.6/i);

  await reviewer.decideFinding({ ...news!, verdict: "dropped" });
  await reviewer.decideFinding({ ...harbour!, verdict: "accepted" });
  await reviewer.decideFinding({ ...birch!, verdict: "dropped" });
  await reviewer.decideFinding({ ...alder!, verdict: "accepted" });
  const view = await reviewer.getRelations({ runId, page: 1 });
  expect(view.thresholds.map(({ correct, accepted }) => `${correct}/${accepted}`)).toEqual([
    ...["1/2", "1/2", "1/3", "1/3", "2/4"],
  ]);
  expect(view.funnel.map(({ kept }) => kept)).toEqual([4, 4, 4, 3, 2]);

  const asked = { runId, only: "accepted" } as const;
  const csv = await textOf(await reviewer.exportRelations({ ...asked, format: "csv" }));
  expect(parse(csv, { columns: true, bom: true })).toMatchObject([
    { subject: "Alder Bank", reason_code: "", decided_by: "Reviewer" },
    {
      subject: "Harbour Clinic",
      quote: BOTH_SIDES,
      confidence: "1.00",
      url: "https://ledgerly.example/stories",
      retrieved_at: expect.stringMatching(/^\d{4}-/),
    },
  ]);
  const all = await textOf(await reviewer.exportRelations({ runId, format: "csv" }));
  expect(parse(all, { columns: true, bom: true })).toContainEqual(
    expect.objectContaining({ subject: "Birch Foods", reason_code: "rejected-by-person" }),
  );
  const { content } = await reviewer.exportRelations({ runId, format: "xlsx" });
  const workbook = await readList("all.xlsx", content as Uint8Array, (names) =>
    names.includes("quote"),
  );
  expect(workbook).toMatchObject({ tables: [{ rows: { length: 5 } }] });
  const json = JSON.parse(await textOf(await reviewer.exportRelations({ runId, format: "json" })));
  expect(json.summary).toEqual({ pages: 2, candidates: 5, accepted: 2, review: 0, rejected: 2 });
  expect(json.relationships[1].evidence[1].decision).toMatchObject({ verdict: "rejected" });

  const unquoted = reviewer.decideFinding({ ...cedar!, verdict: "accepted" });
  await expect(unquoted).rejects.toMatchObject(refusal("invalid", "could not be verified"));
});

test("a correction takes its quote from the page, joins its new name, and can be undone", async () => {
  await withModel();
  const { reviewer } = await projectWithPages();
  const { runId, tasks } = await finished(reviewer.startRelations({ ...ASKING, ...newRequest() }));
  const cedar = { ...tasks[4]!, subject: "Harbour Clinic", object: "Ledgerly" };
  await expect(reviewer.correctRelation(cedar)).rejects.toMatchObject(refusal("invalid", "Select"));
  const beyond = reviewer.correctRelation({ ...cedar, span: [0, 9_000] });
  await expect(beyond).rejects.toMatchObject(refusal("invalid", "Choose a passage"));

  await reviewer.correctRelation({ ...cedar, span: [0, HEADLINE.length] });
  const [harbour] = (await reviewer.getRelations({ runId, page: 1 })).relationships.rows;
  expect(harbour!.evidence.map(({ quote }) => quote?.text)).toEqual([NEWS, BOTH_SIDES, HEADLINE]);

  await reviewer.correctRelation({ ...tasks[2]!, subject: "Birch Group", object: "Ledgerly" });
  const { relationships } = await reviewer.getRelations({ runId, page: 1 });
  expect(relationships.rows[0]).toMatchObject({ subject: "Birch Group", confidence: null });

  await reviewer.undoFindingDecision(await lastDecision(reviewer, cedar));
  expect(await standing(reviewer, runId)).toContain("rejected Cedar Schools");
});

test("a run that stops at its budget, as estimated, resumes with each vote its own", async () => {
  const { requests } = await withModel({ maxCalls: 15 });
  const { reviewer } = await projectWithPages();
  const { estimate } = await reviewer.estimateRelations({
    ...ASKING,
    votes: 5,
    resolveReferents: true,
  });
  expect(estimate).toMatchObject({ calls: 24, budget: 15, stops: 1 });

  const { runId } = await finished(
    reviewer.startRelations({ ...ASKING, isHighRisk: true, ...newRequest() }),
  );
  expect(await reviewer.getRun({ runId })).toMatchObject({ state: "stopped" });
  await reviewer.resumeRun({ runId });
  await runJobs();
  const { relationships } = await reviewer.getRelations({ runId, page: 1 });
  expect(relationships.rows.map(({ status, confidence }) => [status, confidence])).toEqual([
    ["review", 0.6],
    ["review", 1],
    ["rejected", 0.2],
    ["rejected", null],
  ]);
  expect(requests).toHaveLength(2 + 1 + 4 * 5);
});

test("with no model, outside candidates get their quotes and names checked, then a person", async () => {
  configureModel(null);
  const { reviewer } = await projectWithPages();
  const start = (more: object) => reviewer.startRelations({ ...ASKING, ...more, ...newRequest() });
  await expect(start({})).rejects.toMatchObject(refusal("conflict", "needs a language model"));
  const wrongFile = start({ candidates: asFile("prices.csv", "name,price\nA,1") });
  await expect(wrongFile).rejects.toMatchObject(refusal("invalid", "prices.csv: No candidates"));
  const noJudges = start({ spec: { ...ASKING.spec, votes: 0 } });
  await expect(noJudges).rejects.toMatchObject(refusal("invalid", "The number of judges must be"));

  const rows = [
    `Harbour Clinic,${BOTH_SIDES}`,
    "hospitals,Many hospitals like Ledgerly.",
    "Elm,Elm is in.",
  ];
  const candidates = asFile("found.csv", ["organization,quote", ...rows].join("\n"));
  const { runId, tasks } = await finished(start({ candidates }));
  expect(await standing(reviewer, runId)).toEqual([
    "review Harbour Clinic",
    "rejected Elm",
    "rejected hospitals",
  ]);
  expect(tasks.map(({ state }) => state)).toEqual(["open", "retired"]);
  const { relationships } = await reviewer.getRelations({
    runId,
    page: 1,
    reason: "not-specific",
  });
  expect(relationships.rows).toMatchObject([{ subject: "hospitals" }]);
});

test("a project's templates replace the shipped ones until removed, and stay its own", async () => {
  const [{ reviewer }, other] = [await newProject(), await newProject()];
  const listed = async (person: Person) => {
    const { templates } = await person.getRelationsStart({});
    return templates.map(({ name, origin, spec }) => `${name} ${origin} ${spec.votes}`);
  };
  const shipped = ["Uses shipped 5", "Integrates with shipped 5"];
  await reviewer.saveRelationTemplate({ name: " uses ", spec: usesLedgerly({ votes: 3 }) });
  await reviewer.saveRelationTemplate({ name: "Rivals", spec: usesLedgerly({ votes: 7 }) });
  expect(await listed(reviewer)).toEqual(["uses edited 3", shipped[1], "Rivals own 7"]);
  expect(await listed(other.reviewer)).toEqual(shipped);

  await reviewer.removeRelationTemplate({ name: "Uses" });
  await reviewer.removeRelationTemplate({ name: "Rivals" });
  expect(await listed(reviewer)).toEqual(shipped);
});
