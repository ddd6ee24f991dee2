import { describe, expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import { MISQUOTE, quote, SENTENCES } from "@/tests/support/drafts";
import { refusal } from "@/tests/support/project";
import { newReview } from "@/tests/support/review";
import {
  confirming,
  countDecisions,
  expireLeases,
  failing,
  lastDecision,
  newRequest,
  reopened,
} from "@/tests/support/tasks";

useTestDatabase();

const TWO_MISQUOTES = {
  quotes: [
    quote(1, { text: SENTENCES[0].replace("Saturday", "Sunday") }),
    quote(2, { text: MISQUOTE }),
    quote(3),
  ],
};

describe("a lease", () => {
  test("goes to exactly one of many people who ask at once", async () => {
    const review = await newReview();
    const people = [review.coordinator, review.lead, review.expert, review.reviewer];
    const task = await review.openTask("spotCheck");
    const leases = await Promise.all(people.map((person) => person.leaseTask(task)));
    const obstacles = leases.flatMap(({ obstacle }) => obstacle ?? []);
    expect(obstacles).toEqual(Array(3).fill(expect.stringContaining("is working on this now")));
  });

  test("keeps a colleague's answer out until it expires", async () => {
    const review = await newReview();
    const task = await review.openTask("spotCheck");
    await review.lead.leaseTask(task);
    await expect(review.reviewer.spotCheckQuote(confirming(task))).rejects.toMatchObject(
      refusal("conflict", "Lead is working on this now"),
    );

    await expireLeases();
    expect(await review.reviewer.leaseTask(task)).toEqual({ obstacle: null });
    await expect(review.lead.spotCheckQuote(confirming(task))).rejects.toThrow("Reviewer is");
    expect(await review.reviewer.spotCheckQuote(confirming(task))).toEqual({ notice: null });
  });

  test("ends when its holder moves on, skips, or leaves the project", async () => {
    const review = await newReview();
    const { coordinator, lead, reviewer } = review;
    const [task, other] = await review.openTasks("spotCheck");
    const lettingGo = [
      () => lead.leaseTask(other!),
      () => lead.leaseTask({ taskId: null }),
      () => lead.skipTask(task!),
      () => coordinator.removeMember(lead),
    ];
    for (const letGo of lettingGo) {
      await lead.leaseTask(task!);
      expect((await reviewer.getQuoteCard(task!)).task.obstacle).toContain("Lead");
      await letGo();
      expect((await reviewer.getQuoteCard(task!)).task.obstacle).toBeNull();
    }
  });
});

describe("a late answer", () => {
  test("is stored beside an equal one, and all but the first of many are told so", async () => {
    const review = await newReview();
    const task = await review.openTask("recheck");
    const answers = await Promise.all(
      [review.lead, review.expert, review.reviewer].map((person) => {
        return person.recheckQuote({ ...confirming(task), ...newRequest() });
      }),
    );
    const notices = answers.flatMap(({ notice }) => notice ?? []);
    expect(notices).toEqual(Array(2).fill(expect.stringContaining("the same answer")));
    expect(await countDecisions(task)).toBe(3);
    expect(await review.requirement("recheck")).toMatchObject({ detail: "1 of 1 confirmed" });
  });

  test("is refused when the quote has changed since it was opened", async () => {
    const review = await newReview();
    const task = await review.openTask("recheck");
    await review.edit(review.lead, task.text, task.text.slice(0, -1));
    await expect(review.reviewer.recheckQuote(confirming(task))).rejects.toMatchObject(
      refusal("conflict", "This changed after you opened it"),
    );
    expect(await countDecisions(task)).toBe(0);
  });

  test("is refused while a change to the rules has yet to be checked", async () => {
    const review = await newReview();
    const task = await review.openTask("recheck");
    await review.coordinator.updateProject({ rules: { caseCounts: false } });
    await expect(review.reviewer.recheckQuote(confirming(task))).rejects.toThrow("running again");
  });

  test("names who got there first when two people repair one quote at once", async () => {
    const review = await newReview(TWO_MISQUOTES);
    const task = await review.openTask("repair");
    const repairs = await Promise.allSettled(
      [review.lead, review.reviewer].map((each) => each.repairQuote({ ...task, ...newRequest() })),
    );
    expect(repairs.filter(({ status }) => status === "rejected")).toMatchObject([
      { reason: refusal("conflict", "got there first: repaired") },
    ]);
    expect(await countDecisions(task)).toBe(1);
  });
});

describe("in one distillate", () => {
  test("two repairs and an edit made at once all land", async () => {
    const review = await newReview(TWO_MISQUOTES);
    const [first, second] = await review.openTasks("repair");
    const opened = await review.editor();
    await Promise.all([
      review.lead.repairQuote(first!),
      review.reviewer.repairQuote(second!),
      review.expert.editDistillate({ ...opened, text: opened.text.replace("one year", "a year") }),
    ]);
    expect((await review.quotes()).map(({ text }) => text)).toEqual(SENTENCES.slice(0, 3));
    expect(await review.text()).toContain("over a year");
  });

  test("an edit of the line that a colleague has changed is refused, and theirs stays", async () => {
    const review = await newReview();
    const opened = await review.editor();
    await review.edit(review.lead, "one year", "two years");
    const text = opened.text.replace("one year", "three years");
    await expect(review.reviewer.editDistillate({ ...opened, text })).rejects.toMatchObject(
      refusal("conflict", "changed the same lines"),
    );
    expect(await review.text()).toContain("two years");
  });
});

test("a disagreement goes to the coordinator with both answers, and their ruling stands", async () => {
  const review = await newReview();
  const { coordinator, lead, expert, reviewer } = review;
  await review.confirmSamples();
  const [task] = await review.drawn("recheck");
  const late = await lead.recheckQuote(failing(task!, "It is about another year."));
  expect(late.notice).toContain("Reviewer had already answered differently");
  expect(await review.page()).toMatchObject({ isReady: false, myTasks: { recheck: 1 } });
  expect((await expert.listMyWork()).total).toBe(0);

  const { disagreement } = (await coordinator.getQuoteCard(task!)).task;
  expect(disagreement).toMatchObject([
    { who: "Reviewer", verdict: "confirmed" },
    { who: "Lead", verdict: "failed", text: "It is about another year." },
  ]);
  const uphold = async (index: number) =>
    coordinator.settleQuoteDispute({
      ...(await reopened(task!)),
      upheldId: disagreement[index]!.id,
    });
  await uphold(0);
  await expect(uphold(1)).rejects.toMatchObject(refusal("conflict", "settled"));
  const afterRuling = await reviewer.recheckQuote(failing(await reopened(task!)));
  expect(afterRuling.notice).toContain("That ruling stands");
  expect((await review.page()).isReady).toBe(true);

  await coordinator.undoQuoteDecision(await lastDecision(coordinator, task!));
  expect(await review.openTasks("removal")).toHaveLength(1);
});
