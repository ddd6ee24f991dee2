import { expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import { newToken } from "@/tests/support/doors";
import { distillateFile, sourceFile } from "@/tests/support/drafts";
import { newProject, refusal } from "@/tests/support/project";
import { LABEL, newReview, reviewOf } from "@/tests/support/review";
import { confirming } from "@/tests/support/tasks";

useTestDatabase();

const DELEGATED = { rules: { agentRechecks: true } };

async function draftedByAgent() {
  const project = await newProject();
  await project.coordinator.updateProject(DELEGATED);
  await project.coordinator.upload(sourceFile(LABEL));
  const drafter = await newToken(project.coordinator, "Drafter");
  const { batch_ids } = await drafter.upload(distillateFile(LABEL));
  return { ...reviewOf(project, batch_ids[0]), drafter };
}

test("an agent's recheck is refused until the project delegates it", async () => {
  const review = await newReview();
  const { ask, recheckAll } = await newToken(review.coordinator, "Reader");
  const { taskId: recheck_id, fingerprint } = await review.openTask("recheck");
  const refused = { status: 403, detail: expect.stringContaining("not delegated") };
  await expect(ask("list_rechecks")).rejects.toMatchObject(refused);
  await expect(ask("take_recheck", { recheck_id })).rejects.toMatchObject(refused);
  const answer = { recheck_id, fingerprint, verdict: "confirmed" };
  await expect(ask("answer_recheck", answer)).rejects.toMatchObject(refused);

  await review.setRules(DELEGATED.rules);
  await recheckAll();
  expect(await review.requirement("recheck")).toMatchObject({ status: "met" });
});

test("ending the delegation reopens an agent's confirmation, and no approval slips in first", async () => {
  const review = await newReview(DELEGATED);
  await (await newToken(review.coordinator, "Reader")).recheckAll();
  await review.confirmSamples();

  await review.coordinator.updateProject({ rules: { agentRechecks: false } });
  await expect(review.approve()).rejects.toMatchObject(refusal("conflict"));
  await review.setRules({});
  expect(await review.requirement("recheck")).toMatchObject({ status: "unmet", left: 1 });
  await review.confirmAndApprove();
  expect((await review.coordinator.verifyAuditLog()).isIntact).toBe(true);
});

test("an approval keeps an agent's recheck, until it lapses under rules that no longer allow one", async () => {
  const review = await newReview(DELEGATED);
  await (await newToken(review.coordinator, "Reader")).recheckAll();
  await review.confirmAndApprove();
  await review.setRules({ agentRechecks: false });
  expect((await review.page()).status).toBe("approved");

  await review.edit(review.lead, "one year", "two years");
  expect(await review.requirement("recheck")).toMatchObject({ status: "unmet", left: 1 });
});

test("the drafter cannot recheck, and a recheck that one agent holds is kept from the others", async () => {
  const { drafter, coordinator, reviewer, openTask } = await draftedByAgent();
  const recheck = await openTask("recheck");
  const about = { recheck_id: recheck.taskId };
  expect((await drafter.ask("list_rechecks")).items).toEqual([]);
  await expect(drafter.ask("take_recheck", about)).rejects.toMatchObject({ status: 403 });
  const answer = { ...about, fingerprint: recheck.fingerprint, verdict: "confirmed" };
  await expect(drafter.ask("answer_recheck", answer)).rejects.toMatchObject({ status: 403 });

  const [first, second] = [await newToken(coordinator, "One"), await newToken(coordinator, "Two")];
  await first.ask("take_recheck", about);
  await expect(second.ask("take_recheck", about)).rejects.toThrow("One (agent) is working on this");
  await coordinator.revokeToken({ tokenId: first.tokenActorId });
  await expect(reviewer.recheckQuote(confirming(recheck))).resolves.toEqual({ notice: null });
});

test("a spot-check cannot be taken or answered as a recheck", async () => {
  const review = await newReview(DELEGATED);
  const { ask } = await newToken(review.coordinator, "Reader");
  const { taskId: recheck_id, fingerprint } = await review.openTask("spotCheck");
  await expect(ask("take_recheck", { recheck_id })).rejects.toMatchObject({ status: 404 });
  const answer = { recheck_id, fingerprint, verdict: "confirmed" };
  await expect(ask("answer_recheck", answer)).rejects.toMatchObject({ status: 400 });
});

test.each([
  ["a token of the drafter's issuer", "Reader (agent)"],
  ["the drafter's issuer in person", "Coordinator"],
  ["another coordinator's token", null],
])("the approval says whether one person stood behind a recheck by %s", async (_, rechecker) => {
  const review = await draftedByAgent();
  const { coordinator } = review;
  if (rechecker === "Coordinator") {
    await coordinator.recheckQuote(confirming(await review.openTask("recheck")));
  } else {
    const issuer = rechecker ? coordinator : await review.join("Second", ["coordinator"]);
    await (await newToken(issuer, "Reader")).recheckAll();
  }
  await review.confirmAndApprove();

  const shared = { issuer: "Coordinator", handler: "Drafter (agent)", rechecker };
  const { sharedIssuers } = JSON.parse((await review.exported())["approval.json"]!);
  expect(sharedIssuers).toMatchObject(rechecker ? [shared] : []);
  const { cautions } = await review.drafter.ask("get_batch", { batch_id: review.batchId });
  expect(cautions).toEqual(rechecker ? [expect.stringContaining("Coordinator made")] : []);
});
