import { beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { sendFiles } from "@/lib/features/uploads/send-files";
import { database } from "@/lib/platform/database/client";
import { UNFINISHED } from "@/lib/platform/jobs/queue";
import { startJobRunner } from "@/lib/platform/jobs/runner";
import { jobHandlers } from "@/lib/server/jobs";
import { useTestDatabase } from "@/tests/support/database";
import { newProject, refusal, runJobs, type TestProject } from "@/tests/support/project";
import { finished } from "@/tests/support/research";
import { CHAIN_SOURCES, CLAIM, weighing } from "@/tests/support/research-cases";
import { configureModel, SCRIPTED_KEY, scriptedModel } from "@/tests/support/scripted-model";
import { newRequest } from "@/tests/support/tasks";

useTestDatabase();

const PATIENTLY = { timeout: 30_000 };

let project: TestProject;

beforeAll(async () => {
  project = await newProject();
  await project.coordinator.upload(CHAIN_SOURCES);
});
beforeEach(() => configureModel(null));

function start(person = project.reviewer) {
  return person.startEvidenceSet({ claim: CLAIM, ...newRequest() });
}

test("the trail keeps each call with its input, raw reply, faults and tokens, and never the key", async () => {
  const server = await scriptedModel((request, index) =>
    index === 0 ? { text: `No JSON for ${SCRIPTED_KEY}` } : weighing("chain")(request),
  );
  configureModel(server);
  const { runId } = await finished(start());

  const { rows } = await project.viewer.getTrail({ runId, page: 1 });
  expect(rows).toMatchObject([
    { attempt: 1, model: "scripted", reply: { text: "No JSON for [key]" } },
    { attempt: 2, problems: [] },
  ]);
  expect(rows[0]!.problems).not.toEqual([]);
  expect(rows[0]!.messages[1]!.content).toContain(CLAIM);
  const run = await project.viewer.getRun({ runId });
  expect(run).toMatchObject({ state: "done", modelName: "scripted", trail: { calls: 2 } });
  expect(run.trail.inputTokens).toBe(rows[0]!.reply!.inputTokens! + rows[1]!.reply!.inputTokens!);
});

test("a run that spends its budget stops with the cause, and resumes without asking again", async () => {
  const server = await scriptedModel(
    (request, index) => (index === 0 ? { text: "Not JSON" } : weighing("chain")(request)),
    { maxCalls: 1 },
  );
  configureModel(server);
  const { runId, tasks } = await finished(start());
  expect(tasks).toEqual([]);
  expect(await project.viewer.getRun({ runId })).toMatchObject({
    state: "stopped",
    stoppedBecause: expect.stringContaining("budget of 1 call"),
  });

  await expect(project.lead.resumeRun({ runId })).rejects.toMatchObject(refusal("forbidden"));
  await project.coordinator.resumeRun({ runId });
  await runJobs();
  expect(await project.viewer.getRun({ runId })).toMatchObject({ state: "done" });
  expect(server.requests).toHaveLength(2);
});

test("a run that waits on its model holds up no upload, shows its step, and can be cancelled", async () => {
  const server = await scriptedModel((request, index) =>
    index === 0 ? { connection: "hang" } : weighing("chain")(request),
  );
  configureModel(server);
  const runner = startJobRunner(jobHandlers);
  onTestFinished(async () => {
    await database().job.updateMany({ where: UNFINISHED, data: { status: "cancelled" } });
    await runner.stop();
  });
  const { reviewer, coordinator, projectId } = project;
  const { runId } = await start();
  const expectRun = (state: object) =>
    vi.waitFor(
      async () => expect(await reviewer.getRun({ runId })).toMatchObject(state),
      PATIENTLY,
    );
  await vi.waitFor(() => expect(server.requests).toHaveLength(1), PATIENTLY);
  await expectRun({ state: "running", progress: { done: 0, total: 3 } });

  await sendFiles(coordinator, projectId, new Map([["NOTE.md", Buffer.from("Tyres perish.")]]));
  await vi.waitFor(async () => {
    expect(JSON.stringify(await coordinator.listSources({ page: 1 }))).toContain("NOTE");
  }, PATIENTLY);
  await expectRun({ state: "running" });

  await reviewer.cancelRun({ runId });
  await expectRun({ state: "cancelled" });
  await reviewer.resumeRun({ runId });
  await expectRun({ state: "done" });
  const { rows } = await reviewer.listActivity({ page: 1 });
  expect(JSON.stringify(rows)).toMatch(/finished.*resumed.*cancelled.*started/s);
});

test("no text goes to a model that the run's starter was not told of", async () => {
  const withoutModel = await start();
  configureModel(await scriptedModel([], { model: "first" }));
  const withFirst = await start();
  const second = await scriptedModel([], { model: "second" });
  configureModel(second);
  await runJobs();

  expect(second.requests).toEqual([]);
  const { viewer } = project;
  expect(await viewer.getRun(withoutModel)).toMatchObject({ state: "done", modelName: null });
  expect((await viewer.getRun(withFirst)).stoppedBecause).toContain("from first to second");
});

test("a request sent twice starts one run, and a removed member's run stores nothing", async () => {
  const leaver = await project.join("Leaver", ["reviewer"]);
  const request = { claim: CLAIM, ...newRequest() };
  const { runId } = await leaver.startEvidenceSet(request);
  expect(await leaver.startEvidenceSet(request)).toEqual({ runId });

  await project.coordinator.removeMember(leaver);
  await runJobs();
  expect(await project.viewer.getRun({ runId })).toMatchObject({
    state: "stopped",
    stoppedBecause: expect.stringContaining("may no longer"),
  });
});
