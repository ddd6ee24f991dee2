import { describe, expect, test } from "vitest";
import { activeMembers } from "@/lib/features/projects/member";
import { isHiddenFrom, quotesHiddenFrom } from "@/lib/features/tasks/blindness";
import { database } from "@/lib/platform/database/client";
import { downloads } from "@/lib/server/downloads";
import { useCases } from "@/lib/server/use-cases";
import { useTestDatabase } from "@/tests/support/database";
import { distillateFile, MISQUOTE, quote } from "@/tests/support/drafts";
import { refusal, type Person } from "@/tests/support/project";
import { readEverything, READS } from "@/tests/support/read-everything";
import { LABEL, newReview, type Review, SAMPLE_EVERYTHING } from "@/tests/support/review";
import { confirming, failing, lastDecision, newRequest, reopened } from "@/tests/support/tasks";

useTestDatabase();

/** With one quote, the spot-check and the recheck fall on the same words. */
const ONE_QUOTE = { quotes: [quote(1)] };
const NOT_INDEPENDENT = refusal("forbidden", "someone else rechecks it");

describe("a recheck", () => {
  test("is refused to whoever uploaded, repaired or spot-checked the quote", async () => {
    const review = await newReview({ quotes: [quote(2, { text: MISQUOTE })] });
    const { coordinator, lead, expert, reviewer } = review;
    await lead.repairQuote(await review.openTask("repair"));
    await expert.spotCheckQuote(confirming(await review.openTask("spotCheck")));

    const recheck = confirming(await review.openTask("recheck"));
    for (const person of [coordinator, lead, expert]) {
      await expect(person.recheckQuote(recheck)).rejects.toMatchObject(NOT_INDEPENDENT);
      expect((await person.listMyWork()).total).toBe(0);
    }
    await reviewer.recheckQuote(recheck);
    expect((await review.requirement("recheck")).status).toBe("met");
  });

  test("is refused to whoever uploaded a later version, but not for an edit elsewhere", async () => {
    const review = await newReview(ONE_QUOTE);
    await review.lead.upload(distillateFile(LABEL, { ...ONE_QUOTE, leads: "- Ask again." }));
    await review.edit(review.expert, "one year", "two years");

    const recheck = confirming(await review.openTask("recheck"));
    await expect(review.lead.recheckQuote(recheck)).rejects.toMatchObject(NOT_INDEPENDENT);
    await expect(review.expert.recheckQuote(recheck)).resolves.toEqual({ notice: null });
  });

  test("is assigned and reassigned only to someone independent, and is theirs alone", async () => {
    const review = await newReview(ONE_QUOTE);
    const { coordinator, lead, reviewer, viewer, batchId } = review;
    const assignTo = ({ memberId }: Person) =>
      coordinator.assignRechecks({ batchId, assigneeId: memberId });
    await expect(assignTo(coordinator)).rejects.toMatchObject(refusal("conflict"));
    await expect(assignTo(viewer)).rejects.toMatchObject(refusal("conflict"));

    await assignTo(reviewer);
    await assignTo(lead);
    const recheck = confirming(await review.openTask("recheck"));
    await expect(reviewer.recheckQuote(recheck)).rejects.toThrow("assigned to Lead");
    expect((await lead.listMyWork()).work).toMatchObject([{ assigned: 1 }]);
  });

  test("goes back to everyone when the person who holds it edits the quote", async () => {
    const review = await newReview(ONE_QUOTE);
    const { coordinator, lead, reviewer, batchId } = review;
    const recheck = await review.openTask("recheck");
    await coordinator.assignRechecks({ batchId, assigneeId: lead.memberId });
    await lead.leaseTask(recheck);
    await review.edit(lead, " in the old bakery.", "");
    expect((await review.page(reviewer)).myTasks).toMatchObject({ recheck: 1 });
  });
});

test("when nobody can recheck, the coordinator invites someone or does it under a waiver", async () => {
  const review = await newReview(ONE_QUOTE);
  const { coordinator, batchId } = review;
  for (const person of [review.lead, review.expert, review.reviewer]) {
    await coordinator.removeMember(person);
  }
  await coordinator.spotCheckQuote(confirming(await review.openTask("spotCheck")));
  expect((await review.page()).recheckers).toMatchObject({ withoutTaker: 1, candidates: [] });
  expect(await coordinator.listWaitingBatches()).toMatchObject([{ needs: "rechecker" }]);

  const newcomer = await review.join("Newcomer", ["reviewer"]);
  expect(await coordinator.listWaitingBatches()).toEqual([]);
  expect((await review.page()).recheckers.withoutTaker).toBe(0);

  const note = "The newcomer has left again.";
  await coordinator.removeMember(newcomer);
  expect(await coordinator.listWaitingBatches()).toMatchObject([{ needs: "rechecker" }]);
  await coordinator.waiveIndependence({ batchId, note, ...newRequest() });
  expect(await coordinator.listWaitingBatches()).toEqual([]);
  await coordinator.recheckQuote(confirming(await review.openTask("recheck")));
  await review.approve();
  expect((await review.requirement("recheck")).status).toBe("waived");
  expect(JSON.parse((await review.exported())["approval.json"]!).waivers).toMatchObject([
    { what: "independence", reason: note, by: "Coordinator" },
  ]);
});

test("a waiver of independence counts only while no colleague's confirmation stands", async () => {
  const review = await newReview(ONE_QUOTE);
  const { coordinator, reviewer, batchId } = review;
  const recheck = await review.openTask("recheck");
  await coordinator.waiveIndependence({ batchId, note: "Nobody is in.", ...newRequest() });
  await coordinator.recheckQuote(confirming(recheck));
  await reviewer.recheckQuote(confirming(await reopened(recheck)));
  expect((await review.requirement("recheck")).status).toBe("met");

  await reviewer.recheckQuote(failing(await reopened(recheck)));
  const { disagreement } = (await coordinator.getQuoteCard(recheck)).task;
  const upheldId = disagreement.find(({ verdict }) => verdict === "confirmed")!.id;
  await coordinator.settleQuoteDispute({ ...(await reopened(recheck)), upheldId });
  expect((await review.requirement("recheck")).status).toBe("waived");
});

describe("while a recheck is open", () => {
  const NOTE = "marker-in-a-note";
  const COMMENT = "marker-in-a-comment";
  /** Anything that tells of a person's verdict against the quote. */
  const AGAINST = /\bfailed\b|disputed":[1-9]|"disputed"[,}]|disagree\b|removalProposed|"removal"/i;

  async function expectBlindUntilRechecked(review: Review, person: Person, markers: string[]) {
    const before = await readEverything(review, person);
    for (const [name, text] of Object.entries(before)) {
      expect(text, name).not.toMatch(AGAINST);
      for (const marker of markers) expect(text, name).not.toContain(marker);
    }

    await person.recheckQuote(confirming(await review.openTask("recheck")));
    const after = Object.values(await readEverything(review, person)).join();
    for (const marker of markers) expect(after).toContain(marker);
    return after;
  }

  test("the sweep below knows every use case that reads, and every download", () => {
    const reading = /^(get|list|read|find|search|compare|preview|verify)/;
    const names = Object.keys(useCases).filter((name) => reading.test(name));
    expect(READS).toEqual(expect.arrayContaining([...names, ...Object.keys(downloads)]));
  });

  test("a failed spot-check, its repair, its removal and a comment show nowhere", async () => {
    const review = await newReview(ONE_QUOTE);
    const { coordinator, lead, batchId } = review;
    const spotCheck = await review.openTask("spotCheck");
    await lead.spotCheckQuote(failing(spotCheck, NOTE));
    await lead.addComment({ taskId: spotCheck.taskId, text: COMMENT, ...newRequest() });
    await lead.proposeRemoval({ ...(await review.openTask("repair")), note: NOTE });
    await coordinator.sendBackBatch({ batchId, note: "Look again.", ...newRequest() });
    expect((await coordinator.getQuoteCard(spotCheck)).task.history).toHaveLength(3);

    const after = await expectBlindUntilRechecked(review, review.reviewer, [NOTE, COMMENT]);
    expect(after).toMatch(AGAINST);
  });

  test("a disagreement over the spot-check shows nowhere, even to a coordinator", async () => {
    const review = await newReview(ONE_QUOTE);
    const second = await review.join("Second coordinator", ["coordinator"]);
    const spotCheck = await review.openTask("spotCheck");
    await review.lead.spotCheckQuote(failing(spotCheck, NOTE));
    await review.expert.spotCheckQuote(confirming(await reopened(spotCheck)));
    expect((await second.listBatches({ page: 1 })).rows).toMatchObject([{ openTasks: 1 }]);

    expect(await expectBlindUntilRechecked(review, second, [NOTE])).toMatch(AGAINST);
  });

  test("the reason for a waiver on the quote shows nowhere", async () => {
    const review = await newReview({ quotes: [quote(1, { locator: "Workshop > paragraph 9" })] });
    await review.coordinator.waive({ ...(await review.openTask("locator")), note: NOTE });
    await expectBlindUntilRechecked(review, review.reviewer, [NOTE]);
  });

  test("a note that sent the batch back before the recheck reopened holds no verdict", async () => {
    const review = await newReview(ONE_QUOTE);
    const { coordinator, expert, batchId } = review;
    const recheck = await review.openTask("recheck");
    await expert.recheckQuote(confirming(recheck));
    await coordinator.spotCheckQuote(failing(await review.openTask("spotCheck"), NOTE));
    await coordinator.sendBackBatch({ batchId, note: "Look again.", ...newRequest() });
    await expert.undoQuoteDecision(await lastDecision(expert, recheck));
    await expectBlindUntilRechecked(review, review.reviewer, [NOTE]);
  });

  test("a late answer about the quote is not told what the earlier one was", async () => {
    const review = await newReview({ quotes: [quote(1, { locator: "Workshop > paragraph 9" })] });
    const locator = await review.openTask("locator");
    await review.coordinator.waive({ ...locator, note: NOTE });
    const late = { ...(await reopened(locator)), note: "It cannot be placed." };
    expect(await review.reviewer.proposeRemoval(late)).toEqual({
      notice: "Coordinator had already answered. Both answers are on the record.",
    });
  });

  test("a confirmed spot-check looks just like a failed one", async () => {
    const review = await newReview(ONE_QUOTE);
    const { lead, reviewer, batchId } = review;
    const spotCheck = await review.openTask("spotCheck");
    const seen = async () => [
      { ...(await review.page(reviewer)), activity: null },
      await reviewer.getBatchQueue({ batchId }),
      await reviewer.getQuoteCard(spotCheck),
      await reviewer.listBatches({ page: 1 }),
      await reviewer.listMyWork(),
    ];
    await lead.spotCheckQuote(confirming(spotCheck));
    const whenConfirmed = await seen();
    await lead.spotCheckQuote(failing(await reopened(spotCheck)));
    expect(await seen()).toEqual(whenConfirmed);
  });

  test("assigning it to one person shows nothing to the others who could take it", async () => {
    const review = await newReview(ONE_QUOTE);
    const { coordinator, lead, reviewer, viewer, batchId } = review;
    const spotCheck = await review.openTask("spotCheck");
    await coordinator.spotCheckQuote(confirming(spotCheck, NOTE));
    await coordinator.assignRechecks({ batchId, assigneeId: lead.memberId });
    await reviewer.addComment({ taskId: spotCheck.taskId, text: COMMENT, ...newRequest() });

    const { task } = await reviewer.getQuoteCard(spotCheck);
    expect(task).toMatchObject({ isBlind: true, verdict: null, history: [{ text: COMMENT }] });
    expect((await viewer.getQuoteCard(spotCheck)).task.verdict).toBe("confirmed");
  });
});

test("the filter for lists and the one for a single task hide the same quotes from everyone", async () => {
  const review = await newReview({ quotes: [quote(1), quote(2)], rules: SAMPLE_EVERYTHING });
  await review.lead.spotCheckQuote(confirming(await review.openTask("spotCheck", quote(1).text)));
  await review.reviewer.recheckQuote(confirming(await review.openTask("recheck", quote(2).text)));
  const [db, distillateId] = [database(), (await review.editor()).distillateId];
  const answers = new Set<boolean>();
  for (const member of await activeMembers(db, review.projectId)) {
    const hidden = await quotesHiddenFrom(db, member, { distillateId });
    for (const { id: quoteId } of await db.quote.findMany({ where: { distillateId } })) {
      expect(await isHiddenFrom(db, member, { quoteId }), member.name).toBe(hidden.has(quoteId));
      answers.add(hidden.has(quoteId));
    }
  }
  expect(answers.size).toBe(2);
});
