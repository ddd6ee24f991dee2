import { beforeAll, expect, test } from "vitest";
import { markdownSource, Prose } from "@/bench/load/inputs";
import { QUEUE_PART, WHOLE_QUEUE } from "@/lib/features/tasks/queue-window";
import { useTestDatabase } from "@/tests/support/database";
import { newReview, type Review } from "@/tests/support/review";
import { confirming } from "@/tests/support/tasks";

useTestDatabase();

const QUOTES = WHOLE_QUEUE + 20;
let review: Review;

beforeAll(async () => {
  const { files } = markdownSource(new Prose(6), "SRC-1", { quotes: QUOTES, faults: 0 });
  review = await newReview({ files, rules: { recheckPercent: 100 } });
});

test("a long queue lists a part of each kind, counts all, and moves on as it is worked through", async () => {
  const { batchId, reviewer, coordinator } = review;
  const rechecks = await review.openTasks("recheck");
  const listed = async (taskId?: string) => {
    const queue = await reviewer.getBatchQueue({ batchId, taskId });
    const idsOf = (kind: string) =>
      queue.items.filter((item) => item.kind === kind).map((item) => item.taskId);
    return { ...queue, rechecks: idsOf("recheck"), spotChecks: idsOf("spotCheck") };
  };
  const first = (count: number) => rechecks.slice(0, count).map(({ taskId }) => taskId);

  const before = await listed();
  expect(before).toMatchObject({ isCut: true, rechecks: first(QUEUE_PART) });
  expect(before.spotChecks).toHaveLength(2);
  expect(before.counts).toEqual({ open: QUOTES + 2, done: 0, colleague: 0, skipped: 0 });
  const { counts } = await coordinator.getBatchQueue({ batchId });
  expect(counts).toEqual({ open: 2, done: 0, colleague: QUOTES, skipped: 0 });

  await reviewer.recheckQuote(confirming(rechecks[0]!));
  await review.lead.recheckQuote(confirming(rechecks.at(-1)!));
  const after = await listed();
  expect(after.rechecks).toEqual(first(QUEUE_PART + 1));
  expect(after.lastDecision?.taskId).toBe(rechecks[0]!.taskId);
  expect(after.counts).toEqual({ open: QUOTES, done: 2, colleague: 0, skipped: 0 });

  const { taskId } = rechecks.at(-2)!;
  expect((await listed(taskId)).rechecks.at(-1)).toBe(taskId);
});
