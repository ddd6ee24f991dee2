import { expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import {
  distillateFile,
  MISQUOTE,
  PAGED_QUOTES,
  pagedSourceFile,
  quote,
  sourceFile,
  UNSEEN,
} from "@/tests/support/drafts";
import { runJobs } from "@/tests/support/project";
import { LABEL, newReview } from "@/tests/support/review";

useTestDatabase();

test("absent, misplaced and uncheckable differ in the quote, the queue, the tally and the gate", async () => {
  const quotes = [
    ...PAGED_QUOTES,
    { text: MISQUOTE, locator: "p. 1" },
    quote(3, { locator: "p. 1" }),
  ];
  const review = await newReview({
    files: { ...pagedSourceFile(LABEL), ...distillateFile(LABEL, { quotes }) },
  });

  const statuses = (await review.quotes()).map(({ status }) => status);
  expect(statuses).toEqual(["pass", "uncheckable", "fail", "misplaced"]);
  expect((await review.reviewer.getBatchQueue(review)).items).toMatchObject([
    { kind: "repair", caption: "SRC-1 · cannot be checked" },
    { kind: "repair", caption: "SRC-1 · a number differs" },
    { kind: "locator", caption: "SRC-1 · the locator leads elsewhere" },
  ]);
  expect((await review.page()).sources).toMatchObject([
    { quotes: { pass: 1, fail: 1, misplaced: 1, uncheckable: 1 } },
  ]);
  expect((await review.requirement("quotes")).detail).toBe(
    "1 of 4 quotes fails, 1 cannot be checked",
  );
  expect(await review.requirement("locators")).toMatchObject({ status: "unmet", left: 1 });
});

test("an uncheckable quote passes once its page has text that holds it", async () => {
  const review = await newReview({
    files: { ...pagedSourceFile(LABEL), ...distillateFile(LABEL, { quotes: PAGED_QUOTES }) },
  });
  await review.coordinator.upload(pagedSourceFile(LABEL, UNSEEN));
  expect(await review.requirement("quotes")).toMatchObject({ status: "met" });
  expect(await review.openTasks("repair")).toEqual([]);
});

test("a quote whose source has not come is none of the three, and is checked once it is admitted", async () => {
  const review = await newReview({ files: distillateFile(LABEL, { quotes: [quote(1)] }) });
  const { coordinator, reviewer } = review;
  await reviewer.upload(sourceFile(LABEL));
  expect(await review.quotes()).toMatchObject([{ status: "waiting", result: null }]);
  expect((await reviewer.listMyWork()).total).toBe(0);
  expect(await coordinator.listWaitingBatches()).toMatchObject([{ needs: "files" }]);

  await coordinator.admitSource({ versionId: (await review.source()).versions[0]!.id });
  await runJobs();
  expect(await review.quotes()).toMatchObject([{ status: "pass" }]);
  expect(await review.openTasks("spotCheck")).toHaveLength(1);
});
