import { describe, expect, test } from "vitest";
import { answerOverwrite } from "@/lib/features/uploads/answer-overwrite";
import { useTestDatabase } from "@/tests/support/database";
import {
  distillateFile,
  distillateText,
  firstQuotes,
  MISQUOTE,
  quote,
  SENTENCES,
  sourceFile,
} from "@/tests/support/drafts";
import { runJobs } from "@/tests/support/project";
import { LABEL, newReview, SAMPLE_EVERYTHING, type Review } from "@/tests/support/review";

useTestDatabase();

const [FIRST, SECOND, THIRD] = SENTENCES;
const DRAFT = { quotes: firstQuotes(3), findings: [SECOND] };
const MISQUOTED = { quotes: [quote(1), quote(2, { text: MISQUOTE })] };

async function confirmedReview() {
  const review = await newReview({ ...DRAFT, rules: SAMPLE_EVERYTHING });
  await review.confirmSamples();
  return review;
}

async function reopenedQuotes(review: Review) {
  const rechecks = (await review.openTasks("recheck")).map(({ text }) => text);
  expect((await review.openTasks("spotCheck")).map(({ text }) => text)).toEqual(rechecks);
  return rechecks;
}

test("an edit reopens the quote whose words, locator or finding it changed, and no other", async () => {
  const review = await confirmedReview();
  const { coordinator } = review;
  const ids = (await review.quotes()).map(({ id }) => id);

  await review.edit(coordinator, "One workshop", "A single workshop");
  expect(await reopenedQuotes(review)).toEqual([]);

  await review.edit(coordinator, "by its own account", "by hearsay");
  expect(await reopenedQuotes(review)).toEqual([SECOND]);

  await review.edit(coordinator, "Workshop > paragraph 3", "Workshop > paragraph 4");
  expect(await reopenedQuotes(review)).toEqual([SECOND, THIRD]);

  await review.edit(coordinator, " in the old bakery.", "");
  expect(await reopenedQuotes(review)).toHaveLength(3);
  expect((await review.quotes()).map(({ id }) => id)).toEqual(ids);
});

test("a decision stands again once the quote is as it was judged", async () => {
  const review = await confirmedReview();
  await review.edit(review.coordinator, "old bakery", "new bakery");
  await review.edit(review.coordinator, "new bakery", "old bakery");
  expect((await review.page()).isReady).toBe(true);
});

test("an upload that reorders the bank or changes its typography reopens nothing", async () => {
  const review = await confirmedReview();
  const spaced = quote(1, { text: FIRST.replace("opens on", "opens  on") });
  const quotes = [quote(3), quote(2), spaced];
  await review.coordinator.upload(distillateFile(LABEL, { ...DRAFT, quotes }));
  expect((await review.quotes())[0]?.text).toBe(THIRD);
  expect((await review.page()).isReady).toBe(true);
});

test("an upload continues a quote by its words, then by its locator, and any other is new", async () => {
  const review = await newReview(DRAFT);
  const [first, second, third] = await review.quotes();
  const reworded = quote(2, { text: "Volunteers mended 48 punctures" });
  const quotes = [reworded, quote(1, { locator: "paragraph 1" }), quote(7)];
  await review.coordinator.upload(distillateFile(LABEL, { quotes }));

  const ids = (await review.quotes()).map(({ id }) => id);
  expect(ids.slice(0, 2)).toEqual([second!.id, first!.id]);
  expect(ids[2]).not.toBe(third!.id);
});

describe("a new version of the source", () => {
  test("reopens only the quote whose paragraph changed", async () => {
    const review = await confirmedReview();
    const paragraphs = [`${FIRST} It is shut in August.`, ...SENTENCES.slice(1, 6)];
    await review.coordinator.upload(sourceFile(LABEL, paragraphs));
    expect(await reopenedQuotes(review)).toEqual([FIRST]);
  });

  test("fails a quote whose passage is gone, and does not move it to a lookalike", async () => {
    const review = await confirmedReview();
    await review.coordinator.upload(sourceFile(LABEL, [FIRST, MISQUOTE, THIRD]));
    expect((await review.quotes())[1]).toMatchObject({
      text: SECOND,
      status: "fail",
      result: { match: null, nearest: { text: MISQUOTE } },
    });
    expect(await reopenedQuotes(review)).toEqual([SECOND]);
  });
});

test("a file equal to an earlier version changes nothing, so a repair stays", async () => {
  const review = await newReview(MISQUOTED);
  await review.reviewer.repairQuote(await review.openTask("repair"));
  const before = await review.page();

  const withOtherLineEnds = distillateText(LABEL, MISQUOTED).replaceAll("\n", "\r\n");
  const { files } = await review.coordinator.upload({ "again.md": withOtherLineEnds });
  expect(files.rows).toMatchObject([{ outcome: "unchanged" }]);
  expect(await review.text()).toContain(SECOND);
  expect((await review.page()).fingerprint).toBe(before.fingerprint);
});

describe("a new version", () => {
  const leads = "- Ask who pays the rent.";

  test("that would undo a repair asks first, and is used only on a yes", async () => {
    const review = await newReview(MISQUOTED);
    const { coordinator, projectId } = review;
    await review.reviewer.repairQuote(await review.openTask("repair"));
    const { questions } = await coordinator.upload(distillateFile(LABEL, { ...MISQUOTED, leads }));
    expect(questions[0]?.message).toContain("Repaired quote 2 of SRC-1");
    expect(await review.text()).not.toContain(MISQUOTE);

    await answerOverwrite(coordinator, { projectId, uploadFileId: questions[0]!.id, agrees: true });
    await runJobs();
    expect(await review.openTasks("repair")).toMatchObject([{ text: MISQUOTE }]);
  });

  test("that keeps the repair is used without asking", async () => {
    const review = await newReview(MISQUOTED);
    await review.reviewer.repairQuote(await review.openTask("repair"));
    const revised = distillateFile(LABEL, { quotes: firstQuotes(2), leads });
    const { files } = await review.coordinator.upload(revised);
    expect(files.rows).toMatchObject([{ outcome: "newVersion" }]);
  });
});
