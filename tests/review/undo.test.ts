import { expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import {
  distillateFile,
  MISLEADING,
  MISQUOTE,
  quote,
  SENTENCES,
  sourceFile,
} from "@/tests/support/drafts";
import { refusal, type Person } from "@/tests/support/project";
import { LABEL, newReview } from "@/tests/support/review";
import {
  confirming,
  countDecisions,
  failing,
  lastDecision,
  reopened,
  type OpenedTask,
} from "@/tests/support/tasks";

useTestDatabase();

const OTHER_MISQUOTE = SENTENCES[0].replace("Saturday", "Sunday");
const TWO_MISQUOTES = {
  quotes: [quote(1, { text: OTHER_MISQUOTE }), quote(2, { text: MISQUOTE }), quote(3)],
};

async function undo(person: Person, task: OpenedTask) {
  await person.undoQuoteDecision(await lastDecision(person, task));
}

test("undoing any decision puts the text, the gate and the queue back, and erases nothing", async () => {
  const misplaced = quote(3, { locator: "Workshop > paragraph 9" });
  const quotes = [quote(2, { text: MISQUOTE }), misplaced, MISLEADING.quote];
  const draft = distillateFile(LABEL, { quotes, findings: [MISQUOTE], leads: "" });
  const review = await newReview({
    files: { ...sourceFile(LABEL, MISLEADING.paragraphs), ...draft },
  });
  const { coordinator, batchId } = review;
  const note = "For a reason.";
  const standing = async () => [
    await review.text(),
    (await review.page()).requirements,
    (await coordinator.getBatchQueue({ batchId })).items,
  ];
  const decisions = [
    ["repair", (task: OpenedTask) => coordinator.repairQuote(task)],
    ["repair", (task: OpenedTask) => coordinator.removeQuote({ ...task, note })],
    ["repair", (task: OpenedTask) => coordinator.proposeRemoval({ ...task, note })],
    ["repair", (task: OpenedTask) => coordinator.skipTask(task)],
    ["locator", (task: OpenedTask) => coordinator.fixLocator({ ...task, ...quote(3) })],
    ["warning", (task: OpenedTask) => coordinator.acceptWarning(task)],
    ["structure", (task: OpenedTask) => coordinator.waive({ ...task, note })],
  ] as const;

  const before = await standing();
  for (const [kind, decide] of decisions) {
    const task = await review.openTask(kind);
    const earlier = await countDecisions(task);
    await decide(task);
    expect(await standing()).not.toEqual(before);
    await undo(coordinator, task);
    expect(await standing()).toEqual(before);
    expect(await countDecisions(task)).toBe(earlier + 2);
  }
});

test("undoing a failed spot-check or recheck closes the repair or removal that it opened", async () => {
  const review = await newReview();
  const { reviewer } = review;
  const before = (await review.page()).myTasks;
  const spotCheck = await review.openTask("spotCheck");
  const recheck = await review.openTask("recheck");
  await reviewer.spotCheckQuote(failing(spotCheck));
  await reviewer.recheckQuote(failing(recheck));
  expect((await review.page()).myTasks).toEqual({ spotCheck: 1, repair: 1, removal: 1 });

  await undo(reviewer, spotCheck);
  await undo(reviewer, recheck);
  expect((await review.page()).myTasks).toEqual(before);
});

test("undoing a refusal to remove brings the proposal back", async () => {
  const review = await newReview({ quotes: [quote(2, { text: MISQUOTE })] });
  await review.reviewer.proposeRemoval({ ...(await review.openTask("repair")), note: "Invented." });
  const removal = await review.openTask("removal");
  await review.coordinator.keepQuote({ ...removal, note: "Look further." });
  await undo(review.coordinator, removal);
  expect((await review.page()).myTasks).toEqual({ removal: 1 });
});

test("undoing a removal brings back the failed recheck, and the replacement stays drawn", async () => {
  const review = await newReview();
  const recheck = await review.openTask("recheck");
  await review.reviewer.recheckQuote(failing(recheck));
  const removal = await review.openTask("removal");
  await review.coordinator.removeQuote({ ...removal, note: "Unsound." });
  await undo(review.coordinator, removal);

  expect((await reopened(removal)).state).toBe("open");
  expect((await review.requirement("recheck")).detail).toBe("0 of 2 confirmed, 1 failed");
});

test("undoing a repair keeps a later repair on the next line", async () => {
  const review = await newReview(TWO_MISQUOTES);
  const [first, second] = await review.openTasks("repair");
  await review.lead.repairQuote(first!);
  await review.reviewer.repairQuote(second!);
  await undo(review.lead, first!);
  const texts = (await review.quotes()).map(({ text }) => text);
  expect(texts).toEqual([OTHER_MISQUOTE, SENTENCES[1], SENTENCES[2]]);
  expect(await review.openTasks("repair")).toMatchObject([{ taskId: first!.taskId }]);
});

test("an undo is refused, and changes nothing, when a later change touched the same lines", async () => {
  const review = await newReview(TWO_MISQUOTES);
  const { coordinator } = review;
  const [first, second] = await review.openTasks("repair");
  await coordinator.removeQuote({ ...first!, note: "Invented." });
  await coordinator.removeQuote({ ...second!, note: "Invented too." });
  const text = await review.text();
  await expect(undo(coordinator, first!)).rejects.toMatchObject(refusal("conflict", "same lines"));
  expect(await review.text()).toBe(text);

  await undo(coordinator, second!);
  await undo(coordinator, first!);
  expect(await review.openTasks("repair")).toHaveLength(2);
});

test("nobody undoes a colleague's decision, or their own twice", async () => {
  const review = await newReview();
  const { coordinator, reviewer } = review;
  const task = await review.openTask("spotCheck");
  await reviewer.spotCheckQuote(confirming(task));
  const onlyYourOwn = refusal("conflict", "only your own last decision");
  const theirs = await lastDecision(reviewer, task);
  await expect(coordinator.undoQuoteDecision(theirs)).rejects.toMatchObject(onlyYourOwn);
  await undo(reviewer, task);
  await expect(undo(reviewer, task)).rejects.toMatchObject(onlyYourOwn);
});
