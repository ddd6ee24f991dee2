import { describe, expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import {
  distillateText,
  MISQUOTE,
  quote,
  SENTENCES,
  sourceFile,
  UNSEEN,
} from "@/tests/support/drafts";
import { refusal } from "@/tests/support/project";
import { LABEL, newReview } from "@/tests/support/review";
import { lastDecision, newRequest } from "@/tests/support/tasks";

useTestDatabase();

const SHOUTED = quote(1, { text: SENTENCES[0]!.toUpperCase() });
const MISPLACED = quote(3, { locator: quote(4).locator });
const MISQUOTED = quote(2, { text: MISQUOTE });

async function previewed() {
  const review = await newReview({ quotes: [SHOUTED, MISQUOTED, MISPLACED] });
  const { smallRepairs: repairs } = await review.page(review.reviewer);
  return { review, repairs, request: { batchId: review.batchId, repairs, ...newRequest() } };
}

describe("repairs that change no word", () => {
  test("are previewed and accepted together, once, and leave the changed number alone", async () => {
    const { review, repairs, request } = await previewed();
    expect(repairs.map(({ changes }) => changes)).toEqual(["case", "locator"]);

    expect(await review.reviewer.acceptSmallRepairs(request)).toEqual({ overtaken: 0 });
    expect(await review.reviewer.acceptSmallRepairs(request)).toEqual({ overtaken: 0 });
    const quotes = await review.quotes();
    expect(quotes.map(({ status }) => status)).toEqual(["pass", "fail", "pass"]);
    expect(quotes[0]!.text).toBe(SENTENCES[0]);
  });

  test("can each be undone", async () => {
    const { review, repairs, request } = await previewed();
    await review.reviewer.acceptSmallRepairs(request);
    for (const repair of repairs) {
      await review.reviewer.undoQuoteDecision(await lastDecision(review.reviewer, repair));
    }
    expect(await review.text()).toBe(
      distillateText(LABEL, { quotes: [SHOUTED, MISQUOTED, MISPLACED] }),
    );
  });

  test("leave out one that a colleague changed after the preview", async () => {
    const { review, request } = await previewed();
    await review.edit(review.lead, SHOUTED.text, UNSEEN);
    expect(await review.reviewer.acceptSmallRepairs(request)).toEqual({ overtaken: 1 });
    expect(await review.text()).toContain(UNSEEN);
  });

  test("cannot carry a repair that changes words", async () => {
    const { review, request } = await previewed();
    const repairs = [await review.openTask("repair", MISQUOTE)];
    await expect(review.reviewer.acceptSmallRepairs({ ...request, repairs })).rejects.toMatchObject(
      refusal("invalid"),
    );
  });
});

test("a quote from another source is traced to it once that source is admitted", async () => {
  const review = await newReview({ quotes: [quote(1, { text: UNSEEN })] });
  const task = await review.openTask("repair");
  await review.reviewer.upload(sourceFile("SRC-2", [SENTENCES[0]!, UNSEEN]));
  expect(await review.viewer.findQuoteElsewhere(task)).toMatchObject({ place: null, searched: 0 });

  await review.coordinator.admitSource({
    versionId: (await review.source("SRC-2")).versions[0]!.id,
  });
  expect((await review.viewer.findQuoteElsewhere(task)).place).toMatchObject({
    label: "SRC-2",
    location: expect.stringMatching(/paragraph 2$/),
  });
});
