import { expect, test } from "vitest";
import { RECENT, type Figures } from "@/lib/features/insights/figures";
import { database } from "@/lib/platform/database/client";
import { AWAITING, newChapter, UNCITED } from "@/tests/support/chapter";
import { useTestDatabase } from "@/tests/support/database";
import { MISQUOTE, quote } from "@/tests/support/drafts";
import { newReview, SAMPLE_EVERYTHING } from "@/tests/support/review";
import { confirming, failing, lastDecision, newRequest, reopened } from "@/tests/support/tasks";

useTestDatabase();

function counts({ rows }: Figures) {
  return Object.fromEntries(rows.map((row) => [row.label, row.counts]));
}

function daysAgo(days: number): Date {
  return new Date(Date.now() - days * 24 * 60 * 60 * 1000);
}

test("failures and agreement count first answers, once each, and not for a blind reader", async () => {
  const quotes = [quote(1), quote(2, { text: MISQUOTE }), quote(3)];
  const review = await newReview({ quotes, rules: SAMPLE_EVERYTHING });
  const { coordinator, lead, reviewer, viewer } = review;
  await coordinator.repairQuote(await review.openTask("repair"));
  const blind = await reviewer.getInsights();
  expect(blind.hiddenQuotes).toBe(3);

  const spotCheck = await review.openTask("spotCheck", quote(1).text);
  await lead.spotCheckQuote(failing(spotCheck));
  const { failures, agreement } = await reviewer.getInsights();
  expect({ failures, agreement }).toEqual({ failures: blind.failures, agreement: blind.agreement });
  expect(counts((await reviewer.getInsights()).openWork)["Under a day"]).toEqual([5, 0, 0]);
  expect(counts((await viewer.getInsights()).openWork)["Under a day"]).toEqual([6, 0, 0]);

  await lead.undoQuoteDecision(await lastDecision(lead, spotCheck));
  await lead.spotCheckQuote(confirming(await reopened(spotCheck)));
  await review.confirmSamples();
  const seen = await reviewer.getInsights();
  expect(counts(seen.failures.byKind)).toEqual({
    "Failed the quote check": [1],
    "Wrong at the spot-check": [1],
  });
  const rowOf = (label: string) => [{ label, counts: [2], note: "in 3 quotes" }];
  expect(seen.failures.bySource.rows).toEqual(rowOf("SRC-1"));
  expect(seen.failures.byDrafter.rows).toEqual(rowOf("Coordinator"));
  expect(seen.agreement).toMatchObject({ agreed: 2, pairs: 3, isCut: false });
});

test("a claim counts under its first type, in its week or month, and work ages", async () => {
  const chapter = await newChapter();
  const { lead, viewer, chapterId } = chapter;
  const [gap, other] = [await chapter.gap(UNCITED), await chapter.gap(AWAITING)];
  const note = "No source says so.";
  await lead.labelFlag({ ...gap, type: "contextual", note });
  await lead.labelFlag({ ...(await reopened(gap)), ...newRequest(), type: "factual", note });
  await lead.labelFlag({ ...other, type: "factual", note });
  const backdate = (days: number) =>
    database().decision.updateMany({
      where: { taskId: other.taskId },
      data: { createdAt: daysAgo(days) },
    });
  const busyPeriods = async () => {
    const { period, rows } = (await viewer.getInsights()).taxonomy;
    return [period, ...rows.map((row) => row.counts.join()).filter((row) => row !== "0,0,0,0")];
  };

  await backdate(14);
  expect(await busyPeriods()).toEqual(["week", "1,0,0,0", "0,0,1,0"]);
  await backdate(200);
  expect(await busyPeriods()).toEqual(["month", "1,0,0,0", "0,0,1,0"]);

  await database().task.update({ where: { id: gap.taskId }, data: { createdAt: daysAgo(8) } });
  const open = await database().task.count({ where: { chapterId, state: "open" } });
  expect(counts((await viewer.getInsights()).openWork)).toMatchObject({
    "Under a day": [0, open - 1, 0],
    "1 to 4 weeks": [0, 1, 0],
  });
});

test("past answers are counted for the latest batches only, and open work for them all", async () => {
  const { viewer, projectId, batchId } = await newReview({
    quotes: [quote(2, { text: MISQUOTE })],
  });
  const first = await database().batch.findUniqueOrThrow({ where: { id: batchId } });
  const addBatch = (number: number) =>
    database().batch.create({ data: { ...first, id: undefined, projectId, number } });
  for (let number = 2; number <= RECENT; number++) await addBatch(number);
  const whole = await viewer.getInsights();
  expect(whole.failures.isCut).toBe(false);
  expect(counts(whole.failures.byKind)).toEqual({ "Failed the quote check": [1] });

  await addBatch(RECENT + 1);
  const cut = await viewer.getInsights();
  expect(cut.failures).toMatchObject({ isCut: true, byKind: { rows: [] } });
  expect(cut.openWork).toEqual(whole.openWork);
});
