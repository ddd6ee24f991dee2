import { afterEach, beforeAll, expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { useTestDatabase } from "@/tests/support/database";
import { distillateFile, MISQUOTE, SENTENCES, sourceFile } from "@/tests/support/drafts";
import { notesWith } from "@/tests/support/model-replies";
import { ran, withModel, writtenElsewhere } from "@/tests/support/model-work";
import { newProject, refusal, runJobs, type TestProject } from "@/tests/support/project";
import { sourceIdOf } from "@/tests/support/research";
import { reviewOf } from "@/tests/support/review";
import { configureModel } from "@/tests/support/scripted-model";
import { takeSnapshot, type Snapshot } from "@/tests/support/snapshot";
import { confirming, newRequest } from "@/tests/support/tasks";

useTestDatabase();

const NOTES = { json: notesWith([...SENTENCES.slice(0, 4), MISQUOTE]) };

let project: TestProject;
let sourceId: string;
let snapshot: Snapshot;

beforeAll(async () => {
  project = await newProject();
  await project.coordinator.updateProject({ seedClaims: ["Chains wear."] });
  await project.coordinator.upload({
    ...sourceFile("SRC-1"),
    "SRC-1.concepts.json": '{"concepts": ["sprocket"]}',
    "SRC-10.concepts.json": '{"concepts": ["other"]}',
  });
  sourceId = await sourceIdOf(project.coordinator, "SRC-1");
  snapshot = await takeSnapshot();
});

afterEach(() => snapshot.restore());

function start(more: Partial<Parameters<TestProject["lead"]["startDraft"]>[0]> = {}) {
  return project.lead.startDraft({
    sourceId,
    objective: "Mend bicycles.",
    ...newRequest(),
    ...more,
  });
}

async function review() {
  const { batchId } = await database().batchEntry.findUniqueOrThrow({ where: { sourceId } });
  return reviewOf(project, batchId);
}

async function agreed() {
  return { replaces: (await project.lead.getDraftOptions({ sourceId })).replaces!.fingerprint };
}

test("a draft enters a batch without its false quote, and is a model's on the whole record", async () => {
  const { requests } = await withModel(() => NOTES);
  const run = await ran(project.lead, start());

  expect(requests[0]!.data).toMatchObject({
    brief: {
      objective: "Mend bicycles.",
      concepts: { concepts: ["sprocket"] },
      seed_claims: [{ claim: "Chains wear." }],
    },
  });
  expect(run.outcome?.summary).toBe("Drafted, with 4 quotes found in the source, 1 dropped.");
  expect(await project.viewer.getDraft(run)).toMatchObject({ dropped: [{ modelText: MISQUOTE }] });
  const batch = await review();
  expect(await batch.text()).not.toContain("84");
  const recheck = await batch.openTask("recheck");
  await expect(project.lead.recheckQuote(confirming(recheck))).rejects.toMatchObject(
    refusal("forbidden", "someone else rechecks it"),
  );

  await batch.edit(project.coordinator, "- Drafted by a model: scripted\n", "");
  await batch.confirmAndApprove();
  const page = await batch.page();
  expect(page.sources).toMatchObject([{ distillate: { model: "scripted", filledSections: 9 } }]);
  const approval: unknown = JSON.parse((await batch.exported())["approval.json"]!);
  expect(approval).toMatchObject({ sources: [{ draftedByModel: "scripted" }] });
  expect((await project.viewer.listActivity({ page: 1 })).rows).toContainEqual(
    expect.objectContaining({ who: "Lead", note: "Drafted by a model: scripted" }),
  );
});

test("with no model, a draft is refused and an outside one is verified, into the chosen batch", async () => {
  configureModel(null);
  const { batches } = await project.coordinator.upload(distillateFile("SRC-2"));
  await expect(start()).rejects.toMatchObject(refusal("conflict", "An administrator"));
  await expect(start({ output: writtenElsewhere("{") })).rejects.toMatchObject(
    refusal("invalid", "reply.json: This cannot be read as a draft"),
  );

  await ran(project.lead, start({ output: writtenElsewhere(NOTES.json), batchId: batches[0]!.id }));

  const batch = await review();
  expect(batch.batchId).toBe(batches[0]!.id);
  expect(await batch.quotes()).toHaveLength(4);
  expect((await batch.page()).sources[0]!.distillate?.model).toBe("Other 2 (run elsewhere)");
});

test("a person's distillate is replaced only with consent, and one of theirs ends the mark", async () => {
  await withModel(() => NOTES);
  await project.reviewer.upload(distillateFile("SRC-1"));
  await expect(start()).rejects.toMatchObject(refusal("conflict", "not agreed to replace"));
  await ran(project.lead, start(await agreed()));
  const batch = await review();
  const model = async () => (await batch.page()).sources[0]!.distillate?.model;

  const reworked = (await batch.text()).replace("One year.", "Two years.");
  await project.reviewer.upload({ "SRC-1.distillate.md": reworked });
  expect([await batch.text(), await model()]).toEqual([reworked, "scripted"]);

  await project.reviewer.upload(distillateFile("SRC-1", { leads: "- Ask again." }));
  expect(await model()).toBeNull();
});

test("work that is saved while the model drafts stays, until someone takes the draft in", async () => {
  await withModel(() => NOTES);
  await project.reviewer.upload(distillateFile("SRC-1"));
  const batch = await review();
  const consent = await agreed();
  const { runId } = await start(consent);
  await batch.edit(project.reviewer, "the winter", "the autumn");
  await runJobs();

  expect(await batch.text()).toContain("the autumn");
  const { setAside } = await project.lead.getDraft({ runId });
  expect(setAside?.replaces).toMatchObject({ version: 2, by: "Reviewer" });
  await expect(project.expert.acceptDraft({ runId, ...consent })).rejects.toMatchObject(
    refusal("conflict"),
  );

  await project.expert.acceptDraft({ runId, ...(await agreed()) });
  await runJobs();
  expect(await batch.text()).toContain("Drafted by a model");
  const independent = (await batch.page()).recheckers.candidates.map(({ name }) => name);
  expect(independent).toEqual(["Coordinator"]);
});

test("an approval that is given while the model drafts does not lapse", async () => {
  await withModel(() => NOTES);
  await project.coordinator.upload(distillateFile("SRC-1"));
  const batch = await review();
  await start(await agreed());
  await batch.confirmAndApprove();
  await runJobs();

  expect((await batch.page()).status).toBe("approved");
});

test("a source that is withdrawn before its turn is not sent", async () => {
  const { requests } = await withModel(() => NOTES);
  const started = await start();
  const { admittedVersionId } = await database().source.findUniqueOrThrow({
    where: { id: sourceId },
  });
  await project.coordinator.withdrawSource({ versionId: admittedVersionId!, reason: "Retracted." });

  const run = await ran(project.lead, Promise.resolve(started));

  expect([run.stoppedBecause, requests]).toEqual([expect.stringContaining("is not admitted"), []]);
});
