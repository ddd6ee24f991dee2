// No model is asked yet. What holds already is that the server's own suggestions decide nothing.
import { expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import { MISQUOTE, quote, SENTENCES } from "@/tests/support/drafts";
import { refusal } from "@/tests/support/project";
import { newReview } from "@/tests/support/review";

useTestDatabase();

test("a suggested repair comes with the passage, and meets no requirement until a person takes it", async () => {
  const review = await newReview({ quotes: [quote(2, { text: MISQUOTE })] });
  const card = await review.reviewer.getQuoteCard(await review.openTask("repair"));
  expect(card.quote?.result?.repair?.text).toBe(SENTENCES[1]);
  expect(card.focus).toHaveLength(1);
  expect(card.task.verdict).toBeNull();
  expect(await review.text()).toContain(MISQUOTE);
  expect((await review.requirement("quotes")).status).toBe("unmet");
});

test("a sample has no answer until a person gives one, and none is assumed for them", async () => {
  const review = await newReview();
  const task = await review.openTask("recheck");
  const card = await review.reviewer.getQuoteCard(task);
  expect(card.task).toMatchObject({ state: "open", verdict: null, history: [] });
  await expect(review.reviewer.recheckQuote(task as never)).rejects.toMatchObject(
    refusal("invalid"),
  );
  expect(await review.requirement("recheck")).toMatchObject({ status: "unmet", left: 1 });
});
