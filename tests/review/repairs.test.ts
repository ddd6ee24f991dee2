import { describe, expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import {
  distillateFile,
  distillateText,
  MISLEADING,
  MISQUOTE,
  quote,
  SENTENCES,
  sourceFile,
  UNSEEN,
} from "@/tests/support/drafts";
import { refusal } from "@/tests/support/project";
import { LABEL, newReview, SAMPLE_EVERYTHING, type Review } from "@/tests/support/review";
import { failing, lastDecision, newRequest, reopened } from "@/tests/support/tasks";

useTestDatabase();

async function selectionOf(review: Review, query: string) {
  const { readingId } = (await review.source()).admittedVersion!;
  const { spans } = await review.reviewer.findInSource({ readingId, query });
  return { readingId, span: spans[0]! };
}

describe("a repair", () => {
  test("takes a selected passage and its locator when nothing in the source is close", async () => {
    const review = await newReview({ quotes: [quote(1, { text: UNSEEN })] });
    const task = await review.openTask("repair");
    await expect(review.reviewer.repairQuote(task)).rejects.toThrow("Select the passage");

    const selection = await selectionOf(review, SENTENCES[6]);
    await review.reviewer.repairQuote({ ...task, selection });
    expect(await review.quotes()).toMatchObject([{ ...quote(7), id: task.quoteId }]);
  });

  test("is refused a selection from a version of the source that is no longer admitted", async () => {
    const review = await newReview({ quotes: [quote(1, { text: UNSEEN })] });
    const selection = await selectionOf(review, SENTENCES[6]);
    await review.coordinator.upload(sourceFile(LABEL, SENTENCES.slice(1)));
    const repairing = review.reviewer.repairQuote({
      ...(await review.openTask("repair")),
      selection,
    });
    await expect(repairing).rejects.toMatchObject(refusal("conflict", "Select again"));
  });

  test("of a finding's own quote rewrites the finding and keeps the quote's id", async () => {
    const review = await newReview({ quotes: [quote(1)], findings: [MISQUOTE] });
    const task = await review.openTask("repair");
    await review.reviewer.repairQuote(task);
    expect((await review.quotes())[0]).toMatchObject({ id: task.quoteId, text: SENTENCES[1] });
  });

  test("is opened by a failed spot-check, and its new words are spot-checked afresh", async () => {
    const review = await newReview({ quotes: [quote(1)] });
    const { coordinator } = review;
    await coordinator.spotCheckQuote(failing(await review.openTask("spotCheck")));
    const selection = await selectionOf(review, SENTENCES[6]);
    await coordinator.repairQuote({ ...(await review.openTask("repair")), selection });
    expect(await review.openTasks("spotCheck")).toMatchObject([{ text: SENTENCES[6] }]);
  });
});

test("a locator's task stays open until the locator leads to the passage", async () => {
  const review = await newReview({ quotes: [quote(1, { locator: "Workshop > paragraph 9" })] });
  const task = await review.openTask("locator");
  await review.reviewer.fixLocator({ ...task, locator: "Workshop > paragraph 8" });
  expect((await reopened(task)).state).toBe("open");
  await review.reviewer.fixLocator({ ...(await reopened(task)), locator: quote(1).locator });
  expect(await reopened(task)).toMatchObject({ state: "done", verdict: "repaired" });
});

test("an edit that fills the empty section answers the distillate's task", async () => {
  const review = await newReview({ leads: "" });
  const task = await review.openTask("structure");
  const opened = await review.editor();
  const text = opened.text.replace("## Leads\n", "## Leads\n\nThere are none.");
  await review.reviewer.editDistillate({ ...opened, text, task });
  expect(await reopened(task)).toMatchObject({ state: "done", verdict: "repaired" });
  expect(await review.openTasks("spotCheck")).toHaveLength(2);
});

test("a warning blocks the approval until a person has read it", async () => {
  const draft = distillateFile(LABEL, { quotes: [MISLEADING.quote] });
  const review = await newReview({
    files: { ...sourceFile(LABEL, MISLEADING.paragraphs), ...draft },
  });
  await review.confirmSamples();
  expect((await review.page()).isReady).toBe(false);
  await review.reviewer.acceptWarning(await review.openTask("warning"));
  expect((await review.page()).isReady).toBe(true);
});

test("a warning that was read does not cover one of another kind that comes later", async () => {
  const { paragraphs, quote: misleading } = MISLEADING;
  const draft = distillateText(LABEL, { quotes: [misleading], findings: [misleading.text] });
  const review = await newReview({
    files: {
      ...sourceFile(LABEL, [...paragraphs, "These notes date from 2025."]),
      "a.distillate.md": draft.replace("by its own account", "dated 2025"),
    },
  });
  await review.reviewer.acceptWarning(await review.openTask("warning"));
  await review.coordinator.upload(sourceFile(LABEL, paragraphs));
  expect((await review.quotes())[0]?.result?.warnings.at(-1)?.code).toBe("finding-number");
  expect(await review.openTasks("warning")).toHaveLength(1);
});

describe("a removal", () => {
  test("is still due when the quote is edited after a failed recheck, until that is undone", async () => {
    const review = await newReview();
    const { coordinator, reviewer } = review;
    const recheck = await review.openTask("recheck");
    await reviewer.recheckQuote(failing(recheck));
    await review.edit(coordinator, recheck.text, recheck.text.slice(0, -1));
    expect(await review.openTasks("recheck")).toEqual([]);
    const removal = { ...(await review.openTask("removal")), note: "It is mended." };
    await expect(coordinator.keepQuote(removal)).rejects.toThrow("must be removed");

    await reviewer.undoQuoteDecision(await lastDecision(reviewer, recheck));
    expect(await review.openTasks("removal")).toEqual([]);
    expect(await review.openTask("recheck")).toMatchObject({ text: recheck.text.slice(0, -1) });
  });

  test("follows a failed recheck, and marks the quote and its finding unchecked", async () => {
    const review = await newReview({
      quotes: [quote(1), quote(2)],
      findings: [SENTENCES[0], SENTENCES[1]],
      rules: SAMPLE_EVERYTHING,
    });
    const { coordinator } = review;
    await review.reviewer.recheckQuote(failing(await review.openTask("recheck", SENTENCES[1])));
    const removal = { ...(await review.openTask("removal")), note: "It is about another year." };
    await expect(coordinator.keepQuote(removal)).rejects.toThrow("must be removed");
    await coordinator.removeQuote(removal);
    await review.confirmAndApprove();

    const exported = await review.exported();
    const [checked, unchecked] = exported["distillates/SRC-1.distillate.md"]!.split("## Unchecked");
    expect(checked).toContain("Finding 1");
    for (const words of [SENTENCES[1], "Finding 2", removal.note]) {
      expect(checked).not.toContain(words);
      expect(unchecked).toContain(words);
    }
    expect(exported["quotes.json"]).not.toContain(SENTENCES[1]);
  });

  test("that a reviewer proposes and a coordinator declines opens the repair again", async () => {
    const review = await newReview({ quotes: [quote(1), quote(2, { text: UNSEEN })] });
    const { coordinator, reviewer } = review;
    const propose = async () =>
      reviewer.proposeRemoval({ ...(await review.openTask("repair")), note: "It is invented." });
    await propose();
    expect((await review.page()).myTasks).toEqual({ removal: 1 });

    await coordinator.keepQuote({ ...(await review.openTask("removal")), note: "Look further." });
    expect((await review.page()).myTasks).toEqual({ repair: 1 });

    await propose();
    await coordinator.removeQuote({ ...(await review.openTask("removal")), note: "Agreed." });
    expect(await review.requirement("quotes")).toMatchObject({ status: "met" });
  });
});

test("a batch is sent back with its note and failures, until a file changes", async () => {
  const quotes = [quote(2, { text: MISQUOTE }), quote(3, { locator: "Workshop > paragraph 9" })];
  const review = await newReview({ quotes, leads: "" });
  const { coordinator, batchId } = review;
  await coordinator.sendBackBatch({ batchId, note: "Copy, do not retype.", ...newRequest() });

  const { status, sentBack } = await review.page(review.viewer);
  expect(status).toBe("sentBack");
  const told = ["Copy, do not retype.", MISQUOTE, SENTENCES[1], quote(3).locator, '"Leads"'];
  for (const words of told) expect(sentBack?.message).toContain(words);

  await review.reviewer.upload(distillateFile(LABEL));
  expect(await review.page()).toMatchObject({ status: "inReview", sentBack: null });
});
