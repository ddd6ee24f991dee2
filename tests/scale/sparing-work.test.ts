// Each shortcut must leave out only what would have changed nothing.
import { expect, test } from "vitest";
import { REFRESH_CHECKS_JOB } from "@/lib/features/projects/refresh";
import { database } from "@/lib/platform/database/client";
import { useTestDatabase } from "@/tests/support/database";
import { sourceWithDistillate } from "@/tests/support/drafts";
import { runJobs } from "@/tests/support/project";
import { newReview, SAMPLE_EVERYTHING, uploadBatch } from "@/tests/support/review";
import { confirming, expireLeases, newRequest } from "@/tests/support/tasks";

useTestDatabase();

test("an answer leases the next recheck, unless a colleague holds it or it is another project's", async () => {
  const review = await newReview({ rules: SAMPLE_EVERYTHING });
  const { reviewer, lead } = review;
  const [first, second, third, fourth] = await review.openTasks("recheck");
  const answering = (task = first!, next = second!) =>
    reviewer.recheckQuote({ ...confirming(task), nextTaskId: next.taskId });

  expect(await answering()).toEqual({ notice: null, holdsNext: true });
  expect(await lead.leaseTask(second!)).toEqual({ obstacle: "Reviewer is working on this now." });
  await lead.leaseTask(third!);
  expect(await answering(second, third)).toMatchObject({ holdsNext: false });
  const foreign = await (await newReview()).openTask("recheck");
  expect(await answering(fourth, foreign)).toMatchObject({ holdsNext: false });
  expect(await database().task.count({ where: { leaseHolderId: reviewer.memberId } })).toBe(0);
});

test("a batch's mark moves with its answers, comments and colleagues' leases, and not with another batch's", async () => {
  const review = await newReview({ rules: SAMPLE_EVERYTHING });
  const { reviewer, lead, batchId } = review;
  const [first, second] = await review.openTasks("recheck");
  const markNow = async () => (await reviewer.getPulse({ batchId })).mark;
  const mark = (await markNow())!;

  await (await uploadBatch(review, sourceWithDistillate("SRC-2"))).confirmSamples();
  await reviewer.leaseTask(first!);
  expect(await markNow()).toEqual(mark);
  await lead.leaseTask(second!);
  expect(await markNow()).not.toEqual(mark);
  await expireLeases();
  // The workbench counts on its own confirmation being one event.
  await reviewer.recheckQuote(confirming(first!));
  expect(await markNow()).toEqual({ ...mark, events: mark.events + 1 });
  await lead.addComment({ taskId: second!.taskId, text: "See page 2.", ...newRequest() });
  expect(await markNow()).toEqual({ ...mark, events: mark.events + 2 });
});

test("the lists show a lapse at once, and an approval that comes back", async () => {
  const review = await newReview();
  const { coordinator, batchId } = review;
  await review.confirmAndApprove();
  const listed = async () => [
    (await coordinator.listBatches({ page: 1 })).rows[0]!.status,
    (await coordinator.listOpenBatches()).map(({ id }) => id),
  ];
  expect(await listed()).toEqual(["approved", []]);

  const versionId = (await review.source()).admittedVersionId!;
  await coordinator.withdrawSource({ versionId, reason: "Its author retracted it." });
  expect(await listed()).toEqual(["lapsed", [batchId]]);
  await coordinator.admitSource({ versionId });
  expect(await listed()).toEqual(["approved", []]);
  await runJobs();
  expect(await database().batch.count({ where: { id: batchId, isKnownApproved: true } })).toBe(1);

  await review.edit(coordinator, "Ask about the winter.", "Ask about the spring.");
  expect(await listed()).toEqual(["lapsed", [batchId]]);
});

test("what a refresh that failed left undone is done by the next", async () => {
  const review = await newReview();
  const { coordinator, projectId } = review;
  const versionId = (await review.source()).admittedVersionId!;
  await coordinator.withdrawSource({ versionId, reason: "Its author retracted it." });
  const where = { projectId, kind: REFRESH_CHECKS_JOB, status: "queued" } as const;
  await database().job.updateMany({ where, data: { status: "failed" } });
  expect(await review.page()).toMatchObject({ hasStalled: true });

  await uploadBatch(review, sourceWithDistillate("SRC-2"));
  expect(await review.page()).toMatchObject({ hasStalled: false, isWorking: false });
});
