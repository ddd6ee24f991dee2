import { expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import { firstQuotes } from "@/tests/support/drafts";
import { refusal } from "@/tests/support/project";
import { objections, receiptFiles, signedAgain, textOf } from "@/tests/support/receipts";
import { newReview } from "@/tests/support/review";
import { failing, lastDecision } from "@/tests/support/tasks";

useTestDatabase();

test("a failed recheck weakens the bound, a wider draw only adds, and the receipt states the result", async () => {
  const review = await newReview({ quotes: firstQuotes(10) });
  const { coordinator, reviewer, lead, viewer, batchId } = review;
  const worth = async (person = coordinator) => (await review.page(person)).sample!.worth;
  const drawn = async () => (await review.drawn("recheck")).map(({ taskId }) => taskId);
  expect(await worth()).toMatchObject({ quotes: 10, drawn: 2, failures: 0, atMost: 7 });

  const recheck = await review.openTask("recheck");
  await reviewer.recheckQuote(failing(recheck));
  await reviewer.undoQuoteDecision(await lastDecision(reviewer, recheck));
  expect([(await worth()).failures, (await worth(lead)).failures]).toEqual([1, 0]);
  await reviewer.recheckQuote(failing(await review.openTask("recheck", recheck.text)));
  await coordinator.removeQuote({ ...(await review.openTask("removal")), note: "It misleads." });

  const before = await drawn();
  await coordinator.widenRecheck({ batchId, confidence: 80, toleratedPercent: 20 });
  const widened = await drawn();
  expect(widened).toEqual(expect.arrayContaining(before));
  expect(await worth()).toMatchObject({ drawn: widened.length, confidence: 80, atMost: 2 });
  expect(widened.length).toBeGreaterThan(before.length);
  await coordinator.widenRecheck({ batchId, confidence: 80, toleratedPercent: 50 });
  await review.setRules({ recheckPercent: 1 });
  expect(await drawn()).toEqual(widened);

  await review.confirmAndApprove();
  const sentence = `Of ${widened.length} quotes drawn at random, 1 failed the recheck, so with 80% confidence at most 2 of the other ${10 - widened.length} would fail.`;
  const files = await receiptFiles(viewer, { scopeId: batchId });
  expect((await review.page()).approval?.sample.sentence).toBe(sentence);
  expect(textOf(files, "report.html")).toContain(sentence);
  expect(await objections(files)).toEqual([]);
  const flattered = textOf(files, "approval.json").replace('"atMost": 2', '"atMost": 0');
  expect(await objections(signedAgain(files, { "approval.json": flattered }))).toContainEqual(
    expect.stringContaining("fail sample"),
  );
  await expect(
    coordinator.widenRecheck({ batchId, confidence: 99, toleratedPercent: 0 }),
  ).rejects.toMatchObject(refusal("conflict", "is approved"));
});
