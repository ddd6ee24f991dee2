import { afterEach, beforeAll, expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import { quote, SENTENCES } from "@/tests/support/drafts";
import { rechecked } from "@/tests/support/model-replies";
import { ran, withModel } from "@/tests/support/model-work";
import { refusal } from "@/tests/support/project";
import { readEverything } from "@/tests/support/read-everything";
import { newReview, SAMPLE_EVERYTHING, type Review } from "@/tests/support/review";
import { configureModel, type ScriptedRequest } from "@/tests/support/scripted-model";
import { takeSnapshot, type Snapshot } from "@/tests/support/snapshot";
import { confirming, newRequest } from "@/tests/support/tasks";

useTestDatabase();

let review: Review;
let snapshot: Snapshot;

beforeAll(async () => {
  const rules = { ...SAMPLE_EVERYTHING, modelRechecks: true };
  review = await newReview({ quotes: [quote(1), quote(4)], rules });
  for (const task of await review.openTasks("spotCheck")) {
    await review.coordinator.spotCheckQuote(confirming(task, "Seen by the first reader."));
  }
  snapshot = await takeSnapshot();
});

afterEach(() => snapshot.restore());

function start() {
  return review.coordinator.startModelRecheck({ batchId: review.batchId, ...newRequest() });
}

function isAboutChain({ data }: ScriptedRequest): boolean {
  return (data as { quote: string }).quote === SENTENCES[3];
}

test("the model is asked blind, as an actor of its own, and the approval and its export name it", async () => {
  const { requests } = await withModel(() => rechecked("yes"));
  await ran(review.coordinator, start());

  expect(requests).toHaveLength(2);
  expect(JSON.stringify(requests)).not.toMatch(/first reader|Coordinator|confirmed/);
  const { activity, recheckers } = await review.page();
  expect(activity[0]).toMatchObject({ who: "scripted (a model)", role: "agent" });
  expect(recheckers.open).toBe(0);
  await review.approve();
  const byModel = { model: "scripted", verdict: "confirmed", reason: "So it reads." };
  expect(JSON.parse((await review.exported())["approval.json"]!)).toMatchObject({
    rules: { modelRechecks: true },
    modelRechecks: [byModel, byModel],
  });
});

test("a quote that it fails must be removed, as if a person had failed it", async () => {
  await withModel((request) => rechecked(isAboutChain(request) ? "no" : "yes"));
  await ran(review.coordinator, start());

  const removal = await review.openTask("removal", SENTENCES[3]);
  await expect(review.coordinator.keepQuote({ ...removal, note: "No." })).rejects.toMatchObject(
    refusal("conflict", "must be removed"),
  );
  await review.coordinator.removeQuote({ ...removal, note: "It failed." });
  await review.approve();
  const verdicts = (await review.page()).approval?.modelRechecks.map(({ verdict }) => verdict);
  expect(verdicts?.sort()).toEqual(["confirmed", "failed"]);
});

test("what it cannot tell goes to a person, who is shown nothing of its thinking", async () => {
  const doubt = "Sprockets puzzle me.";
  await withModel((request) =>
    isAboutChain(request) ? rechecked("cannot_tell", doubt) : rechecked("yes"),
  );
  const run = await ran(review.coordinator, start());

  expect(run.outcome?.summary).toBe("1 of 2 rechecks answered. 1 is left for a person.");
  const { modelRechecking, recheckers } = await review.page();
  expect(modelRechecking).toMatchObject({ canTake: 0, leftToPerson: 1 });
  expect(recheckers.candidates.map(({ name }) => name)).toEqual(["Expert", "Lead", "Reviewer"]);
  await expect(start()).rejects.toMatchObject(refusal("conflict", "No recheck is left"));
  expect(JSON.stringify(await readEverything(review, review.reviewer))).not.toContain(doubt);

  await review.reviewer.recheckQuote(confirming(await review.openTask("recheck")));
  expect(JSON.stringify(await review.reviewer.getTrail({ ...run, page: 1 }))).toContain(doubt);
});

test("a person who answers while the model reads is not contradicted", async () => {
  await withModel(async (request) => {
    if (!isAboutChain(request)) return rechecked("yes");
    await review.reviewer.recheckQuote(confirming(await review.openTask("recheck", SENTENCES[3])));
    return rechecked("no");
  });
  await ran(review.coordinator, start());

  expect((await review.requirement("recheck")).status).toBe("met");
});

test("its answer about words that have since been edited is not stored", async () => {
  await withModel(async (request) => {
    if (isAboutChain(request)) await review.edit(review.coordinator, " behind it.", "");
    return rechecked("yes");
  });
  await ran(review.coordinator, start());

  expect(await review.openTasks("recheck")).toMatchObject([
    { text: "A worn chain wears out the sprockets" },
  ]);
});

test("turning the rule off reopens what it confirmed", async () => {
  await withModel(() => rechecked("yes"));
  await ran(review.coordinator, start());

  await review.setRules({ modelRechecks: false });

  expect(await review.requirement("recheck")).toMatchObject({ status: "unmet", left: 2 });
  await review.confirmAndApprove();
  expect((await review.page()).approval?.modelRechecks).toEqual([]);
});

test("it needs a model and the rule, and stops if the rule is turned off", async () => {
  configureModel(null);
  await expect(start()).rejects.toMatchObject(refusal("conflict", "An administrator"));

  await withModel(async () => {
    await review.coordinator.updateProject({ rules: { modelRechecks: false } });
    return rechecked("yes");
  });
  const run = await ran(review.coordinator, start());

  expect(run.stoppedBecause).toContain("has not delegated rechecks to the model");
  expect(await review.openTasks("recheck")).toHaveLength(2);
  expect((await review.page()).modelRechecking).toBeNull();
  await expect(start()).rejects.toMatchObject(refusal("forbidden", "has not delegated"));
});
