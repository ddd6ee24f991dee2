import { expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import { firstQuotes, MISQUOTE, quote, SENTENCES } from "@/tests/support/drafts";
import { newReview } from "@/tests/support/review";
import { confirming } from "@/tests/support/tasks";

useTestDatabase();

test("a batch with one misquote is repaired, spot-checked, rechecked, approved and exported", async () => {
  const quotes = firstQuotes(6).with(1, quote(2, { text: MISQUOTE }));
  const review = await newReview({ quotes, findings: [MISQUOTE] });
  const { coordinator, reviewer, batchId } = review;
  expect(await review.requirement("quotes")).toMatchObject({ status: "unmet", left: 1 });

  const { items } = await coordinator.getBatchQueue({ batchId });
  expect(items).toMatchObject([{ kind: "repair", standing: "open", title: MISQUOTE }]);
  const card = await coordinator.getQuoteCard({ taskId: items[0]!.taskId });
  expect(card.quote?.result?.nearest?.text).toBe(SENTENCES[1]);
  expect(card.quote?.findings).toHaveLength(1);

  await coordinator.repairQuote(await review.openTask("repair"));
  expect(await review.text()).not.toContain(MISQUOTE);
  expect((await review.page()).myTasks).toEqual({ spotCheck: 2 });

  for (const task of await review.openTasks("spotCheck")) {
    await coordinator.spotCheckQuote(confirming(task));
  }
  expect((await reviewer.listMyWork()).work).toMatchObject([
    { id: batchId, kinds: [{ kind: "recheck", count: 2 }] },
  ]);
  for (const task of await review.openTasks("recheck")) {
    await reviewer.recheckQuote(confirming(task));
  }
  expect(await coordinator.listWaitingBatches()).toMatchObject([{ needs: "approval" }]);

  await review.approve();
  expect((await coordinator.listBatches({ page: 1 })).rows).toMatchObject([
    { status: "approved", openTasks: 0, quotes: { pass: 6 } },
  ]);
  expect(Object.keys(await review.exported())).toEqual([
    "distillates/SRC-1.distillate.md",
    "quotes.json",
    "approval.json",
  ]);
});
