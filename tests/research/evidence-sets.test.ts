import { parse } from "csv-parse/sync";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { UNCITED, uploadChapter } from "@/tests/support/chapter";
import { useTestDatabase } from "@/tests/support/database";
import {
  newProject,
  refusal,
  runJobs,
  type Person,
  type TestProject,
} from "@/tests/support/project";
import { asFile, finished } from "@/tests/support/research";
import { CHAIN_SOURCES, CLAIM, weighing } from "@/tests/support/research-cases";
import { configureModel, scriptedModel } from "@/tests/support/scripted-model";
import { lastDecision, newRequest, reopened } from "@/tests/support/tasks";

useTestDatabase();

const INVENTED = "Nine in ten sprockets fail within a month.";

let project: TestProject;

async function projectWithSources() {
  const made = await newProject();
  await made.coordinator.upload(CHAIN_SOURCES);
  return made;
}

beforeAll(async () => {
  project = await projectWithSources();
});
beforeEach(async () => configureModel(await scriptedModel(weighing("chain"))));

function gather(input: object = {}, person = project.reviewer) {
  return finished(person.startEvidenceSet({ claim: CLAIM, ...input, ...newRequest() }));
}

async function exported(person: Person, runId: string, format: "json" | "csv") {
  const { content } = await person.exportEvidenceSet({ runId, format });
  return new Response(content as BodyInit).text();
}

test("an invented quote reaches no queue, card or table, and sends the set to review", async () => {
  configureModel(await scriptedModel(weighing("chain", INVENTED)));
  const { runId, tasks } = await gather();
  const { reviewer } = project;

  expect(tasks.map(({ state }) => state)).toEqual(["open", "open"]);
  const cards = await Promise.all(tasks.map((task) => reviewer.getEvidenceCard(task)));
  const shown = [
    await reviewer.getRunQueue({ runId }),
    cards,
    await exported(reviewer, runId, "csv"),
  ];
  expect(JSON.stringify(shown)).not.toContain("Nine in ten");
  const { set } = await reviewer.getEvidenceSet({ runId });
  expect(set.log.groundingFailures).toMatchObject([{ modelText: INVENTED }]);
  expect((await reviewer.listMyWork()).work).toMatchObject([{ scope: "run", id: runId }]);
});

test("a sound set waits for nobody, yet can be overturned, reordered and exported as it stands", async () => {
  const { runId, tasks } = await gather();
  const { reviewer, viewer } = project;
  const [first, , third] = tasks;
  expect((await reviewer.getRunQueue({ runId })).counts).toMatchObject({ open: 0, done: 0 });

  await reviewer.decideFinding({ ...first!, verdict: "dropped" });
  await reviewer.moveEvidenceQuote({ ...third!, to: "earlier" });
  await reviewer.moveEvidenceQuote({ ...third!, to: "earlier" });
  const json = JSON.parse(await exported(viewer, runId, "json"));
  expect(json.evidence_set.map(({ quote_id }: never) => quote_id)).toEqual(["Q3", "Q2"]);
  expect(json.review.changed_since_assessment).toBe(true);
  expect(json.review.quotes[0]).toMatchObject({ status: "dropped", decided_by: "Reviewer" });

  await reviewer.undoFindingDecision(await lastDecision(reviewer, first!));
  const restored = JSON.parse(await exported(viewer, runId, "json"));
  const manual = restored.evidence_set.find(({ doc_id }: never) => doc_id === "SRC-2");
  const points = Array.from(CHAIN_SOURCES["SRC-2.md"].replace("# ", ""));
  expect(points.slice(manual.span_start, manual.span_end).join("")).toBe(manual.quote_text);
  expect((await reopened(first!)).state).toBe("retired");
});

test("a set with every quote dropped is insufficient, and a disagreement goes to a coordinator", async () => {
  const { runId, tasks } = await gather();
  const { reviewer, lead, coordinator } = project;
  for (const task of tasks) await reviewer.decideFinding({ ...task, verdict: "dropped" });
  expect((await reviewer.getEvidenceSet({ runId })).set.coverage.verdict).toBe("insufficient");

  const { notice } = await lead.decideFinding({
    ...(await reopened(tasks[0]!)),
    verdict: "accepted",
  });
  expect(notice).toContain("A coordinator will see both");
  const { decisionId: upheldId } = await lastDecision(lead, tasks[0]!);
  await coordinator.settleFindingDispute({ ...(await reopened(tasks[0]!)), upheldId });
  expect((await reviewer.getEvidenceSet({ runId })).set.entries).toHaveLength(1);
});

test("a reviewed set leads its claim's evidence, clears no gap, and lapses with its source or wording", async () => {
  const own = await projectWithSources();
  const { reviewer, coordinator } = own;
  await coordinator.updateProject({ isHighRisk: true });
  const chapter = await uploadChapter(own, [UNCITED]);
  const claimId = await chapter.claimId(UNCITED);
  const { runId, tasks } = await gather({ claimId, claim: "Ignored." }, reviewer);

  await expect(reviewer.attachEvidenceSet({ runId, quotes: [] })).rejects.toMatchObject(
    refusal("conflict", "3 quotes wait"),
  );
  for (const task of tasks) await reviewer.decideFinding({ ...task, verdict: "accepted" });
  await reviewer.moveEvidenceQuote({ ...tasks[0]!, to: "later" });
  await expect(
    reviewer.attachEvidenceSet({ runId, quotes: ["Q1", "Q2", "Q3"] }),
  ).rejects.toMatchObject(refusal("conflict", "changed after you opened it"));
  await reviewer.attachEvidenceSet({ runId, quotes: ["Q2", "Q1", "Q3"] });

  const { findings } = await reviewer.getEvidenceSet({ runId });
  const { passages, claim } = await reviewer.getClaim({ claimId });
  expect(passages.slice(0, 3)).toMatchObject(
    findings.map(({ body }) => ({ text: body.quote.text, isAttached: true })),
  );
  expect((await chapter.gap(UNCITED)).state).toBe("open");

  const { shown } = await coordinator.getSource({ sourceId: findings[0]!.source.sourceId });
  await coordinator.withdrawSource({ versionId: shown!.id, reason: "It was retracted." });
  await runJobs();
  expect((await reviewer.getClaim({ claimId })).attachedSet?.passages).toHaveLength(2);

  const text = "A new chain spares the sprockets.";
  await coordinator.editClaim({
    claimId,
    fingerprint: claim.draftFingerprint,
    text,
    sourceIds: [],
  });
  expect((await reviewer.getClaim({ claimId })).attachedSet).toBeNull();
});

test("uploaded output is verified with no call, and a broken file is named before any run starts", async () => {
  const server = await scriptedModel([]);
  configureModel(server);
  const quotes = ["A worn chain wears out the sprockets behind it.", INVENTED].map((text) => ({
    quote_text: text,
    source_document_id: "SRC-1",
    relevance_score: 0.9,
  }));
  const output = asFile("reply.json", { claim: CLAIM, ranked_quotes: quotes });
  const { runId, tasks } = await gather({ claim: "", output });

  expect(tasks).toMatchObject([{ state: "open" }]);
  const { set } = await project.viewer.getEvidenceSet({ runId });
  expect(set).toMatchObject({ method: "outside", claim: CLAIM });
  expect(set.log.groundingFailures).toMatchObject([{ modelText: INVENTED }]);
  expect(server.requests).toEqual([]);
  await expect(gather({ output: asFile("reply.json", "{ half") })).rejects.toMatchObject(
    refusal("invalid", "reply.json: "),
  );
});

test("a table of a set shows what contradicts the claim, and the verdict", async () => {
  const weigh = weighing("chain");
  configureModel(
    await scriptedModel((request) => {
      const { json } = weigh(request) as { json: { quotes: { support_strength: string }[] } };
      json.quotes.at(-1)!.support_strength = "contradicts";
      return { json };
    }),
  );
  const { runId } = await gather();
  const { set } = await project.viewer.getEvidenceSet({ runId });
  const rows = parse(await exported(project.viewer, runId, "csv"), { columns: true, bom: true });
  const sufficiency_verdict = set.coverage.verdict;
  expect(rows).toMatchObject(
    ["evidence", "evidence", "contradiction"].map((role) => ({ role, sufficiency_verdict })),
  );
});

test("told to use no model, it sends nothing and says so", async () => {
  const server = await scriptedModel([]);
  configureModel(server);
  const { runId } = await gather({ usesModel: false });
  const { set } = await project.viewer.getEvidenceSet({ runId });
  expect(set.warnings[0]).toMatchObject({ code: "no-model" });
  expect(server.requests).toEqual([]);
});

test("one source is too few, and among very many the one that matches is still found", async () => {
  const { coordinator, reviewer } = await newProject();
  await coordinator.upload({ "ZZ.md": CHAIN_SOURCES["SRC-2.md"] });
  await expect(gather({}, reviewer)).rejects.toMatchObject(refusal("conflict", "only one is"));

  const notes = Array.from({ length: 41 }, (_, at) => [`N${at}.md`, `Shelf ${at} holds paint.`]);
  await coordinator.upload(Object.fromEntries(notes));
  const { runId } = await gather({}, reviewer);
  const { findings } = await reviewer.getEvidenceSet({ runId });
  expect(findings).toMatchObject([{ source: { label: "ZZ" } }]);
});
