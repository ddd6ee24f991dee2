import { describe, expect, test } from "vitest";
import { findMember } from "@/lib/features/projects/member";
import { obstacleFor, takeableBy } from "@/lib/features/tasks/access";
import { findVisibleTask } from "@/lib/features/tasks/blindness";
import { database } from "@/lib/platform/database/client";
import { useTestDatabase } from "@/tests/support/database";
import {
  distillateFile,
  firstQuotes,
  MISQUOTE,
  quote,
  sourceFile,
  sourceWithDistillate,
} from "@/tests/support/drafts";
import { refusal, runJobs, type Person } from "@/tests/support/project";
import { LABEL, newReview, SAMPLE_EVERYTHING, type Review } from "@/tests/support/review";
import {
  confirming,
  expireLeases,
  failing,
  findTasks,
  newRequest,
  reopened,
} from "@/tests/support/tasks";

useTestDatabase();

test("done, skipped, with a colleague and open add up to the batch's tasks", async () => {
  const review = await newReview({ rules: { spotChecks: 4 } });
  const { coordinator, lead, reviewer, viewer, batchId } = review;
  const [done, skipped, leased] = await review.openTasks("spotCheck");
  await reviewer.spotCheckQuote(confirming(done!));
  await reviewer.skipTask(skipped!);
  await lead.leaseTask(leased!);

  const counts = async (person: Person) => (await person.getBatchQueue({ batchId })).counts;
  expect(await counts(reviewer)).toEqual({ done: 1, skipped: 1, colleague: 1, open: 2 });
  expect(await counts(lead)).toEqual({ done: 1, skipped: 0, colleague: 0, open: 4 });
  expect(await counts(coordinator)).toEqual({ done: 1, skipped: 0, colleague: 2, open: 2 });
  expect(await counts(viewer)).toEqual({ done: 1, skipped: 0, colleague: 4, open: 0 });
  expect((await viewer.listBatches({ page: 1 })).rows).toMatchObject([{ openTasks: 4 }]);
});

test("a long queue shows the oldest work and whatever is assigned, and says that there is more", async () => {
  const { coordinator, reviewer } = await newReview();
  for (let number = 2; number <= 12; number++) {
    await coordinator.upload(sourceWithDistillate(`SRC-${number}`));
  }
  const listed = async () => {
    const { work, hasMore } = await reviewer.listMyWork();
    return { numbers: work.map(({ title }) => Number(/\d+/.exec(title))), hasMore };
  };
  const oldest = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  expect(await listed()).toEqual({ numbers: oldest, hasMore: true });

  const [newest, second] = (await coordinator.listBatches({ page: 1 })).rows;
  await coordinator.assignRechecks({ batchId: newest!.id, assigneeId: reviewer.memberId });
  expect(await listed()).toEqual({ numbers: [12, ...oldest], hasMore: true });
  await coordinator.assignRechecks({ batchId: second!.id, assigneeId: reviewer.memberId });
  expect(await listed()).toEqual({ numbers: [11, 12, ...oldest], hasMore: false });
});

async function expectOffersMatchObstacles(review: Review) {
  const { projectId, batchId, coordinator, lead, expert, reviewer, viewer } = review;
  const db = database();
  const waiting = await findTasks({ batchId, state: { in: ["open", "disputed"] } });
  for (const person of [coordinator, lead, expert, reviewer, viewer]) {
    const member = await findMember(db, projectId, person);
    const unobstructed: string[] = [];
    for (const { taskId } of waiting) {
      const task = await findVisibleTask(db, member, taskId).catch(() => null);
      if (!task || task.state === "done") continue;
      if (obstacleFor(task, member) === null) unobstructed.push(taskId);
    }
    const offered = await findTasks(takeableBy(member));
    expect(
      offered.map(({ taskId }) => taskId),
      member.name,
    ).toEqual(unobstructed);

    const { counts } = await person.getBatchQueue({ batchId });
    expect((await person.listMyWork()).total, member.name).toBe(counts.open + counts.skipped);
  }
}

test("the tasks that a list offers are exactly those with no obstacle, for every role", async () => {
  const review = await newReview({ quotes: firstQuotes(4), rules: SAMPLE_EVERYTHING });
  const { coordinator, lead, expert, reviewer, batchId } = review;
  const absent = await review.join("Second reviewer", ["reviewer"]);
  const [failed, disputed, leased] = await review.openTasks("spotCheck");
  await lead.spotCheckQuote(failing(failed!));
  await lead.spotCheckQuote(failing(disputed!));
  await expert.spotCheckQuote(confirming(await reopened(disputed!)));
  await expert.leaseTask(leased!);
  await reviewer.recheckQuote(failing((await review.openTasks("recheck")).at(-1)!));
  const incomplete = sourceWithDistillate("SRC-2", { leads: "", quotes: [quote(1)] });
  await coordinator.upload(incomplete, { batchId });

  const changes = [
    () => coordinator.assignRechecks({ batchId, assigneeId: absent.memberId }),
    () => expireLeases(),
    () =>
      database().account.update({
        where: { id: absent.accountId },
        data: { disabledAt: new Date() },
      }),
    () => coordinator.waiveIndependence({ batchId, note: "Nobody is in.", ...newRequest() }),
    () => review.withdraw(),
  ];
  for (const change of changes) {
    await change();
    await expectOffersMatchObstacles(review);
  }
});

test("asking for something that is not there is an error, never an empty list", async () => {
  const { viewer } = await newReview();
  const asks = [
    () => viewer.getBatchQueue({ batchId: "unknown" }),
    () => viewer.getChapterQueue({ chapterId: "unknown" }),
    () => viewer.listActivity({ page: 1, scopeId: "unknown" }),
    () => viewer.exportLayer2({ chapterId: "unknown", format: "csv" }),
  ];
  for (const ask of asks) await expect(ask()).rejects.toMatchObject(refusal("not-found"));
});

describe("a check that finds nothing to check", () => {
  test("fails a distillate with no quotes", async () => {
    const review = await newReview({ quotes: [] });
    expect(await review.requirement("quotes")).toMatchObject({
      status: "unmet",
      detail: "There are no quotes to check",
    });
    await expect(review.approve()).rejects.toMatchObject(refusal("conflict"));
  });

  test("fails a batch with no sources, and one with a source that has no distillate", async () => {
    const review = await newReview();
    const { coordinator, batchId } = review;
    await review.confirmSamples();
    await coordinator.upload(sourceFile("SRC-2"));
    const sourceIds = [(await review.source("SRC-2")).id];
    await coordinator.includeSources({ batchId, sourceIds });
    expect((await review.requirement("distillates")).detail).toBe("1 source has no distillate");

    for (const sourceId of [...sourceIds, (await review.source()).id]) {
      await coordinator.leaveOutSource({ batchId, sourceId });
    }
    expect((await review.page()).requirements.filter(({ status }) => status === "met")).toEqual([]);
  });

  test("refuses a new version with no quotes, and leaves the earlier results as they were", async () => {
    const review = await newReview({ quotes: [quote(1), quote(2, { text: MISQUOTE })] });
    const before = await review.quotes();
    const { files } = await review.coordinator.upload(distillateFile(LABEL, { quotes: [] }));
    expect(files.rows).toMatchObject([
      { outcome: "refused", message: expect.stringContaining("no quotes") },
    ]);
    expect(await review.quotes()).toEqual(before);
  });

  test("fails under a heading that no distillate has, and loses no decision by it", async () => {
    const review = await newReview();
    await review.confirmSamples();
    await review.setRules({ bankHeading: "Evidence" });
    expect(await review.page()).toMatchObject({ isReady: false, myTasks: { structure: 1 } });
    await review.setRules({ bankHeading: "Quote bank" });
    expect((await review.page()).isReady).toBe(true);
  });

  test("offers no sample while its source is withdrawn, and loses no decision by it", async () => {
    const review = await newReview();
    await review.confirmSamples();
    const versionId = await review.withdraw();
    expect((await review.requirement("quotes")).detail).toContain("5 quotes wait");
    expect((await review.reviewer.listMyWork()).total).toBe(0);
    const recheck = confirming(await review.openTask("recheck"));
    await expect(review.reviewer.recheckQuote(recheck)).rejects.toThrow("waits for");

    await review.coordinator.admitSource({ versionId });
    await runJobs();
    expect((await review.page()).isReady).toBe(true);
  });
});
