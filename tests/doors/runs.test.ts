import { beforeAll, expect, test } from "vitest";
import { MOST_UNFINISHED_RUNS_OF_TOKEN } from "@/lib/features/runs/start-run";
import { useTestDatabase } from "@/tests/support/database";
import { newToken, type Holder, type Input } from "@/tests/support/doors";
import { SENTENCES, sourceFile } from "@/tests/support/drafts";
import { notesWith } from "@/tests/support/model-replies";
import { withModel } from "@/tests/support/model-work";
import { newProject, runJobs, type TestProject } from "@/tests/support/project";
import { ARTICLE } from "@/tests/support/research-cases";

useTestDatabase();

let project: TestProject;
let agent: Holder;

beforeAll(async () => {
  project = await newProject();
  await project.coordinator.upload({ ...sourceFile("SRC-1"), "NEWS.md": ARTICLE });
  agent = await newToken(project.coordinator, "Researcher");
});

async function resultOf(start: string, input: Input) {
  const { id: run_id, ...started } = await agent.ask(start, input);
  expect(started).toMatchObject({ state: "waiting", started_by: "Researcher (agent)" });
  await expect(agent.ask("get_run_result", { run_id })).rejects.toThrow();
  await runJobs();
  const run = await agent.ask("get_run", { run_id });
  expect(run).toMatchObject({ state: "done", summary: expect.any(String) });
  return (await agent.ask("get_run_result", { run_id })).result;
}

test("an evidence set is gathered, and of an agent's own output only the true quote is kept", async () => {
  const claim = SENTENCES[1];
  const gathered = await resultOf("start_evidence_run", { claim, max_quotes: 1 });
  expect(gathered.evidence_set).toMatchObject([{ doc_id: "SRC-1", quote_text: claim }]);

  const evidence_set = [claim, "The mayor paid for every inner tube."].map((quote_text) => {
    return {
      quote_text,
      doc_id: "SRC-1",
      relevance_score: 0.9,
      support_strength: "directly_supports",
    };
  });
  const model_output = JSON.stringify({ evidence_set });
  expect(await resultOf("start_evidence_run", { claim, model_output })).toMatchObject({
    evidence_set: [{ quote_text: claim }],
    log: { grounding_failures: [{ model_text: expect.stringContaining("mayor") }] },
  });
});

test("statements are attributed, and their quotes checked against the record", async () => {
  const { claims } = await resultOf("start_attribution_run", {
    source_id: "news",
    record_id: "SRC-1",
  });
  expect(claims[0]).toMatchObject({
    speaker: expect.stringMatching(/foreman/),
    record_check: "fail",
  });
});

test("an agent's candidates for a relationship are checked against the sources", async () => {
  await project.coordinator.upload({ "CASE.md": "Harbour Cycles uses Ledgerly for its books." });
  const candidates = JSON.stringify([
    { organization: "Harbour Cycles", quote: "Harbour Cycles uses Ledgerly for its books." },
    { organization: "Hill Motors", quote: "Hill Motors runs on Ledgerly every day." },
  ]);
  const spec = "relation: uses\nobject: Ledgerly";
  expect(
    (await resultOf("start_relationship_run", { spec, candidates })).relationships,
  ).toMatchObject([
    { subject: "Harbour Cycles", status: "review" },
    { subject: "Hill Motors", status: "rejected" },
  ]);
});

test("the model is sent text only when asked, and its draft counts as the agent's upload", async () => {
  const { requests } = await withModel([{ json: notesWith([...SENTENCES.slice(0, 4)]) }]);
  await resultOf("start_attribution_run", { source_id: "NEWS" });
  expect(requests).toEqual([]);

  await project.coordinator.updateProject({ rules: { agentRechecks: true } });
  const asked = { source_id: "SRC-1", objective: "Mend bicycles." };
  await agent.ask("start_draft_run", asked);
  await runJobs();
  const { text } = await agent.ask("get_distillate", { source_id: "SRC-1" });
  expect(text).toContain(SENTENCES[3]);
  expect((await project.reviewer.listMyRechecks()).rows).toHaveLength(1);
  expect((await agent.ask("list_rechecks")).items).toEqual([]);
  await expect(agent.ask("start_draft_run", asked)).rejects.toThrow("Only a person");
});

test("a token has only so many runs unfinished, and cancels only its own", async () => {
  const start = () => agent.ask("start_attribution_run", { source_id: "NEWS" });
  for (let count = 1; count < MOST_UNFINISHED_RUNS_OF_TOKEN; count += 1) await start();
  const { id: run_id } = await start();
  await expect(start()).rejects.toMatchObject({ status: 409 });

  const other = await newToken(project.coordinator, "Another");
  await expect(other.ask("cancel_run", { run_id })).rejects.toMatchObject({ status: 403 });
  expect((await agent.ask("cancel_run", { run_id })).state).toBe("cancelled");
  await expect(start()).resolves.toBeDefined();
});
