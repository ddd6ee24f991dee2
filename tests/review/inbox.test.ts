import { expect, test } from "vitest";
import { namedIn } from "@/lib/features/tasks/inbox/mentions";
import { CITED, uploadChapter } from "@/tests/support/chapter";
import { useTestDatabase } from "@/tests/support/database";
import { distillateFile, MISQUOTE, quote } from "@/tests/support/drafts";
import type { Person } from "@/tests/support/project";
import { LABEL, newReview, SAMPLE_EVERYTHING } from "@/tests/support/review";
import { confirming, failing, lastDecision, newRequest } from "@/tests/support/tasks";

useTestDatabase();

const sentences = async (person: Person): Promise<string[]> =>
  (await person.listInbox()).rows.map(({ sentence }) => sentence);

test("an assignment reaches whoever holds it now, and a return reaches whoever uploaded", async () => {
  const review = await newReview({ quotes: [quote(1), quote(2)], rules: SAMPLE_EVERYTHING });
  const { coordinator, lead, reviewer, expert, batchId } = review;
  await coordinator.assignRechecks({ batchId, assigneeId: lead.memberId });
  for (let twice = 0; twice < 2; twice += 1) {
    await coordinator.assignRechecks({ batchId, assigneeId: reviewer.memberId });
  }
  expect(await sentences(lead)).toEqual([]);
  const { rows, unread } = await reviewer.listInbox();
  expect(rows).toMatchObject([
    {
      sentence: "Coordinator assigned you 2 rechecks",
      place: expect.stringMatching(/^Batch 1/),
      href: expect.stringContaining(`${batchId}/review?kinds=recheck`),
    },
  ]);

  const itemIds = rows.map(({ id }) => id);
  await lead.markInboxRead({ itemIds });
  expect([unread, (await reviewer.getPulse()).unread]).toEqual([1, 1]);
  await reviewer.markInboxRead({ itemIds });
  const before = await reviewer.getPulse();
  expect(before.unread).toBe(0);

  await expert.upload(distillateFile(LABEL, { quotes: [quote(1), quote(2, { text: MISQUOTE })] }));
  const request = { batchId, note: "The count is wrong.", ...newRequest() };
  await coordinator.sendBackBatch(request);
  await coordinator.sendBackBatch(request);
  expect((await expert.listInbox()).rows).toMatchObject([{ kind: "sentBack", note: request.note }]);
  expect([await sentences(coordinator), await sentences(lead)]).toEqual([[], []]);
  expect((await reviewer.getPulse()).revision).toBeGreaterThan(before.revision);
});

test("a question goes to those who can answer it, the answer goes back, and an undo recalls it", async () => {
  const chapter = await uploadChapter(await newReview(), [CITED]);
  const { coordinator, lead, expert, reviewer, chapterId } = chapter;
  await coordinator.assignExpert({ chapterId, expertId: expert.memberId });
  await chapter.handOn(CITED);
  await expert.returnClaim(await chapter.judging(CITED, "Which year?"));
  expect((await lead.listInbox()).rows).toMatchObject([
    { sentence: "Expert sent back claim C1 with a question", note: "Which year?" },
  ]);
  expect(await sentences(reviewer)).toEqual([]);

  const question = await chapter.task("question", CITED);
  await lead.answerQuestion({ ...question, note: "Last year." });
  const assigned = "Coordinator made you the expert for a chapter";
  expect(await sentences(expert)).toEqual(["Lead answered your question about claim C1", assigned]);
  await lead.undoClaimDecision(await lastDecision(lead, question));
  expect(await sentences(expert)).toEqual([assigned]);
});

test("news of a quote is neither shown nor counted until the reader's recheck is done", async () => {
  const review = await newReview({ quotes: [quote(1)] });
  const { coordinator, lead, reviewer, viewer } = review;
  const second = await review.join("Second coordinator", ["coordinator"]);
  const spotCheck = await review.openTask("spotCheck");
  await lead.spotCheckQuote(failing(spotCheck));
  await lead.proposeRemoval({ ...(await review.openTask("repair")), note: "It is off topic." });
  const text = "@reviewer, do you agree?";
  await coordinator.addComment({ taskId: spotCheck.taskId, text, ...newRequest() });

  const removal = ["Lead asks to remove quote 1 of SRC-1"];
  expect(await sentences(coordinator)).toEqual(removal);
  expect(await sentences(lead)).toEqual(["Coordinator commented on quote 1 of SRC-1"]);
  for (const person of [reviewer, second, viewer]) {
    expect(await person.listInbox()).toMatchObject({ rows: [], total: 0, unread: 0 });
    expect((await person.getPulse()).unread).toBe(0);
  }

  await reviewer.recheckQuote(confirming(await review.openTask("recheck")));
  expect((await reviewer.listInbox()).rows).toMatchObject([{ kind: "mention", note: text }]);
  expect(await sentences(second)).toEqual(removal);
});

test.each([
  ["@Ana María Ruiz, look", ["ruiz"]],
  ["@ana maria ruiz and @Ben.", ["ruiz", "ben"]],
  ["(@Ana)", ["ruiz", "lee"]],
  ["@Anatomy, or write to someone@ben.example", []],
])("%j names %j", (comment, ids) => {
  const people = [
    { id: "ruiz", name: "Ana María Ruiz" },
    { id: "lee", name: "Ana Lee" },
    { id: "ben", name: "Ben" },
  ];
  expect(namedIn(comment, people)).toEqual(ids);
});
