import { describe, expect, test } from "vitest";
import { findMember } from "@/lib/features/projects/member";
import { writeAsMember } from "@/lib/features/projects/write";
import { database } from "@/lib/platform/database/client";
import { useTestDatabase } from "@/tests/support/database";
import { firstQuotes, MISQUOTE, quote } from "@/tests/support/drafts";
import { refusal } from "@/tests/support/project";
import { newReview, type Review } from "@/tests/support/review";
import {
  confirming,
  countDecisions,
  failing,
  lastDecision,
  newRequest,
} from "@/tests/support/tasks";

useTestDatabase();

/** Sends a request three times at once and once more afterwards. Returns the events it wrote. */
async function eventsOfRetrying(review: Review, send: () => Promise<unknown>) {
  const before = (await review.eventTypes()).length;
  await Promise.all([send(), send(), send()]);
  await send();
  return (await review.eventTypes()).slice(before);
}

describe("a retry stores once", () => {
  test("an answer with its note, its undo, a skip and a comment", async () => {
    const review = await newReview();
    const { reviewer } = review;
    const [task, other] = await review.openTasks("spotCheck");
    const comment = { taskId: task!.taskId, text: "Which spring?", ...newRequest() };

    const answer = () => reviewer.spotCheckQuote(failing(task!, "Another year."));
    expect(await eventsOfRetrying(review, answer)).toEqual(["task.decided"]);
    expect(await eventsOfRetrying(review, () => reviewer.addComment(comment))).toHaveLength(1);
    expect((await reviewer.getQuoteCard(task!)).task.history).toMatchObject([
      { text: "Another year." },
      { text: "Which spring?" },
    ]);

    const undo = await lastDecision(reviewer, task!);
    expect(await eventsOfRetrying(review, () => reviewer.undoQuoteDecision(undo))).toHaveLength(1);
    expect(await eventsOfRetrying(review, () => reviewer.skipTask(other!))).toHaveLength(1);
  });

  test("a repair, its undo and an edit", async () => {
    const misplaced = quote(3, { locator: "Workshop > paragraph 9" });
    const review = await newReview({ quotes: [quote(2, { text: MISQUOTE }), misplaced] });
    const { reviewer } = review;
    const withVersion = ["task.decided", "distillate.version-added"];

    const task = await review.openTask("repair");
    expect(await eventsOfRetrying(review, () => reviewer.repairQuote(task))).toEqual(withVersion);
    const undo = await lastDecision(reviewer, task);
    const undoing = () => reviewer.undoQuoteDecision(undo);
    expect(await eventsOfRetrying(review, undoing)).toEqual(withVersion);

    const opened = await review.editor();
    const edit = { ...opened, text: opened.text.replace("## Scope\n", "## Scope\n\nA new line.") };
    expect(await eventsOfRetrying(review, () => reviewer.editDistillate(edit))).toHaveLength(1);
  });

  test("a waiver of independence and a note that sends a batch back", async () => {
    const review = await newReview();
    const { coordinator, batchId } = review;
    const input = { batchId, note: "Nobody is in.", ...newRequest() };
    const waiving = () => coordinator.waiveIndependence(input);
    expect(await eventsOfRetrying(review, waiving)).toEqual(["task.decided"]);
    const sendingBack = () => coordinator.sendBackBatch(input);
    expect(await eventsOfRetrying(review, sendingBack)).toEqual(["batch.sent-back"]);
  });
});

test("a retry is still told that it was stored once the batch has been approved", async () => {
  const review = await newReview();
  const answer = confirming(await review.openTask("recheck"));
  await review.reviewer.recheckQuote(answer);
  await review.confirmAndApprove();
  expect(await review.reviewer.recheckQuote(answer)).toEqual({ notice: null });
});

test("a request's id that was used for something else is refused, never reported as stored", async () => {
  const review = await newReview({ quotes: firstQuotes(3) });
  const { lead, reviewer } = review;
  const [first, second] = await review.openTasks("spotCheck");
  const { requestId } = first!;
  await reviewer.spotCheckQuote(confirming(first!));
  await reviewer.addComment({ taskId: first!.taskId, text: "One thought.", requestId });

  const reuses = [
    () => reviewer.spotCheckQuote({ ...confirming(second!), requestId }),
    () => reviewer.spotCheckQuote(failing(first!)),
    () => lead.spotCheckQuote(confirming(first!)),
    () => reviewer.addComment({ taskId: first!.taskId, text: "Another thought.", requestId }),
    () => lead.addComment({ taskId: first!.taskId, text: "One thought.", requestId }),
  ];
  for (const reuse of reuses) await expect(reuse()).rejects.toMatchObject(refusal("conflict"));
  expect([await countDecisions(first!), await countDecisions(second!)]).toEqual([1, 0]);
});

test("a write that fails part-way leaves neither its change nor its event", async () => {
  const review = await newReview();
  const member = await findMember(database(), review.projectId, review.coordinator);
  const before = await review.page();
  const writing = writeAsMember(member, "approve", async ({ tx, record }) => {
    await tx.batch.update({ where: { id: review.batchId }, data: { name: "Half done" } });
    const payload = { from: before.name, to: "Half done" };
    await record({ type: "batch.renamed", payload, scopeId: review.batchId });
    throw new Error("The disk is full.");
  });
  await expect(writing).rejects.toThrow("The disk is full.");
  expect(await review.page()).toEqual(before);
});
