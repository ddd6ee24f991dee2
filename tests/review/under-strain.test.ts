import { expect, test } from "vitest";
import { runPendingJobs } from "@/lib/platform/jobs/runner";
import { useTestDatabase } from "@/tests/support/database";
import { distillateFile, quote, sourceFile } from "@/tests/support/drafts";
import { runJobs } from "@/tests/support/project";
import { LABEL, newReview } from "@/tests/support/review";
import { newRequest } from "@/tests/support/tasks";

useTestDatabase();

// Prisma assumes that SQLite takes 999 values in a query, and cannot split one that is sorted.
test("a batch with more than a thousand tasks can be opened, edited and sent back", async () => {
  const paragraphs = Array.from(
    { length: 1100 },
    (_, crate) => `Crate ${crate} held green apples.`,
  );
  const quotes = paragraphs.map((text) => quote(1, { text, locator: "somewhere" }));
  const review = await newReview({
    files: { ...sourceFile(LABEL, paragraphs), ...distillateFile(LABEL, { quotes }) },
  });
  const { batchId, coordinator } = review;

  await review.edit(coordinator, "Crate 5 held green", "Crate 5 held red");
  await coordinator.sendBackBatch({ batchId, note: "Give real locators.", ...newRequest() });
  expect((await coordinator.getBatchQueue({ batchId })).counts.open).toBe(1100);
  expect((await review.page()).sentBack?.message).toContain("Crate 1099");
});

test("checks that gave up are shown as stopped, and can be run again", async () => {
  const review = await newReview();
  await review.coordinator.updateProject({ rules: { maxWords: 30 } });
  expect((await review.page()).hasStalled).toBe(false);

  await runPendingJobs({ "refresh-checks": () => Promise.reject(new Error("The disk is full.")) });
  expect((await review.page()).hasStalled).toBe(true);

  await review.reviewer.runChecksAgain({});
  await runJobs();
  expect((await review.page()).hasStalled).toBe(false);
  expect(await review.requirement("length")).toMatchObject({ status: "met" });
});
