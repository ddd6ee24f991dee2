import { createHmac } from "node:crypto";
import { describe, expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { sha256 } from "@/lib/text/hash";
import { useTestDatabase } from "@/tests/support/database";
import {
  distillateFile,
  firstQuotes,
  MISQUOTE,
  quote,
  SENTENCES,
  sourceWithDistillate,
} from "@/tests/support/drafts";
import { refusal } from "@/tests/support/project";
import { LABEL, newReview, uploadBatch, type Review } from "@/tests/support/review";
import { confirming, failing, lastDecision, reopened } from "@/tests/support/tasks";

useTestDatabase();

async function seedOf({ batchId }: Review) {
  return (await database().batch.findUniqueOrThrow({ where: { id: batchId } })).seed;
}

/** Worked out apart from the server's code, as an auditor with the seed would. */
async function inRank(review: Review, kind: string) {
  const seed = await seedOf(review);
  const rank = (id: string) => createHmac("sha256", seed).update(`${kind}:${id}`).digest("hex");
  const ids = (await review.quotes()).map(({ id }) => id);
  return ids.sort((one, other) => (rank(one) < rank(other) ? -1 : 1));
}

async function drawnIds(review: Review, kind: "spotCheck" | "recheck") {
  return (await review.drawn(kind)).map(({ quoteId }) => quoteId).sort();
}

async function moveToNewBatch(review: Review) {
  const other = await uploadBatch(review, sourceWithDistillate("SRC-2", { quotes: [quote(1)] }));
  await other.confirmSamples();
  const sourceIds = [(await review.source()).id];
  await review.coordinator.includeSources({ batchId: other.batchId, sourceIds });
  return other;
}

test("nothing is drawn until the machine's checks pass", async () => {
  const review = await newReview({ quotes: [quote(1), quote(2, { text: MISQUOTE }), quote(3)] });
  expect([...(await review.drawn("spotCheck")), ...(await review.drawn("recheck"))]).toEqual([]);
  await review.reviewer.repairQuote(await review.openTask("repair"));
  expect(await review.drawn("spotCheck")).toHaveLength(2);
});

test("the draw follows the seed's ranking, rounds up, and keeps the two samples apart", async () => {
  const review = await newReview({ quotes: firstQuotes(6) });
  const spotChecked = (await inRank(review, "spotCheck")).slice(0, 2);
  const others = (await inRank(review, "recheck")).filter((id) => !spotChecked.includes(id));
  expect(await drawnIds(review, "spotCheck")).toEqual(spotChecked.sort());
  expect(await drawnIds(review, "recheck")).toEqual(others.slice(0, 2).sort());
});

test("a finding's own quote is drawn too, into both samples when there is no other", async () => {
  const review = await newReview({ quotes: [quote(1)], findings: [SENTENCES[1]] });
  const spotChecked = await review.drawn("spotCheck");
  expect(spotChecked.map(({ text }) => text)).toEqual([SENTENCES[1], SENTENCES[0]]);
  expect(await review.drawn("recheck")).toHaveLength(1);
});

test("the share is of the whole upload, not of each file in it", async () => {
  const labels = ["SRC-1", "SRC-2", "SRC-3"];
  const files = labels.map((label) => sourceWithDistillate(label, { quotes: [quote(1)] }));
  const review = await newReview({ files: Object.assign({}, ...files) });
  expect(await review.drawn("recheck")).toHaveLength(1);
});

test("the log holds the seed's hash from the start, and the seed only once it is approved", async () => {
  const review = await newReview();
  const seed = await seedOf(review);
  const told = async () => {
    const where = { event: { projectId: review.projectId } };
    return JSON.stringify([await database().auditPayload.findMany({ where }), await review.page()]);
  };
  await review.confirmSamples();
  expect(await told()).toContain(sha256(seed));
  expect(await told()).not.toContain(seed);

  await review.approve();
  expect((await review.page()).approval?.draw).toMatchObject({ seed, seedHash: sha256(seed) });
});

test("no edit, upload, change of rules or leaving and coming back draws again", async () => {
  const review = await newReview({ quotes: firstQuotes(10) });
  const { coordinator, batchId } = review;
  const samples = async () => [
    await drawnIds(review, "spotCheck"),
    await drawnIds(review, "recheck"),
  ];
  const before = await samples();

  await coordinator.upload(distillateFile(LABEL, { quotes: firstQuotes(10).reverse() }));
  await review.edit(coordinator, "one year", "two years");
  await review.setRules({ spotChecks: 1, recheckPercent: 10 });
  const { id: sourceId } = await review.source();
  await coordinator.leaveOutSource({ batchId, sourceId });
  await coordinator.includeSources({ batchId, sourceIds: [sourceId] });

  expect(await samples()).toEqual(before);
  expect((await review.page(review.reviewer)).myTasks).toEqual({ spotCheck: 2, recheck: 2 });
});

test("later quotes are sampled at the same share, and a higher share adds to the draw", async () => {
  const review = await newReview();
  const [first] = await drawnIds(review, "recheck");
  const late = sourceWithDistillate("SRC-2", { quotes: firstQuotes(6) });
  await review.coordinator.upload(late, { batchId: review.batchId });

  const lateIds = (await review.quotes("SRC-2")).map(({ id }) => id);
  const drawn = await drawnIds(review, "recheck");
  expect(drawn.filter((id) => !lateIds.includes(id))).toEqual([first]);
  expect(drawn.filter((id) => lateIds.includes(id))).toHaveLength(2);

  await review.setRules({ recheckPercent: 50 });
  expect(await drawnIds(review, "recheck")).toEqual(expect.arrayContaining(drawn));
  expect(await drawnIds(review, "recheck")).toHaveLength(6);
});

test("a removed quote is replaced by the next in rank, and its failure stays on the record", async () => {
  const review = await newReview();
  const spotChecked = await drawnIds(review, "spotCheck");
  const [first, next] = (await inRank(review, "recheck")).filter((id) => !spotChecked.includes(id));
  await review.reviewer.recheckQuote(failing(await review.openTask("recheck")));
  await review.coordinator.removeQuote({ ...(await review.openTask("removal")), note: "Unsound." });
  expect(await review.openTasks("recheck")).toMatchObject([{ quoteId: next }]);

  await review.confirmAndApprove();
  expect((await review.page()).approval?.draw.quotes).toContainEqual(
    expect.objectContaining({
      quoteId: first,
      isInBatch: false,
      firstAnswer: { verdict: "failed", by: "Reviewer" },
    }),
  );
});

test("a drawn quote that is dropped and brought back is still drawn", async () => {
  const review = await newReview();
  const drawn = await review.openTask("recheck");
  const quotes = firstQuotes(5).filter(({ text }) => text !== drawn.text);
  await review.coordinator.upload(distillateFile(LABEL, { quotes }));
  expect((await reopened(drawn)).state).toBe("retired");

  await review.coordinator.upload(distillateFile(LABEL, { leads: "- Ask who pays the rent." }));
  expect((await reopened(drawn)).state).toBe("open");
  expect(await review.openTasks("recheck")).toHaveLength(2);
});

test("the record keeps a first answer through an undo and through an edit", async () => {
  const review = await newReview();
  const { coordinator, reviewer } = review;
  const recheck = await review.openTask("recheck");
  await reviewer.recheckQuote(failing(recheck));
  await reviewer.undoQuoteDecision(await lastDecision(reviewer, recheck));
  const spotCheck = await review.openTask("spotCheck");
  await coordinator.spotCheckQuote(failing(spotCheck));
  await review.edit(coordinator, spotCheck.text, spotCheck.text.slice(0, -1));
  await review.confirmAndApprove();

  const { quotes } = (await review.page()).approval!.draw;
  for (const { quoteId } of [recheck, spotCheck]) {
    expect(quotes.find((drawn) => drawn.quoteId === quoteId)).toMatchObject({
      firstAnswer: { verdict: "failed" },
      finalAnswer: { verdict: "confirmed" },
    });
  }
});

describe("moving a source to another batch", () => {
  test("leaves its drawn quotes on the first batch's record", async () => {
    const review = await newReview();
    const drawn = await review.openTask("recheck");
    await review.coordinator.upload(sourceWithDistillate("SRC-3"), { batchId: review.batchId });
    await moveToNewBatch(review);
    await review.confirmAndApprove();
    expect((await review.page()).approval?.draw.quotes).toContainEqual(
      expect.objectContaining({ quoteId: drawn.quoteId, isInBatch: false }),
    );
  });

  test("is no way round a failed spot-check", async () => {
    const review = await newReview();
    const failed = await review.openTask("spotCheck");
    await review.coordinator.spotCheckQuote(failing(failed));
    const other = await moveToNewBatch(review);
    await other.confirmSamples();
    expect(await other.openTasks("repair")).toMatchObject([{ quoteId: failed.quoteId }]);
    await expect(other.approve()).rejects.toMatchObject(refusal("conflict", "every requirement"));
  });

  test.each(["agreed", "disputed"])("is no way round a failed recheck that is %s", async (how) => {
    const review = await newReview();
    const failed = await review.openTask("recheck");
    await review.lead.recheckQuote(failing(failed));
    if (how === "disputed") await review.expert.recheckQuote(confirming(await reopened(failed)));
    const other = await moveToNewBatch(review);
    await other.confirmSamples();
    expect(await other.openTasks("removal")).toMatchObject([{ quoteId: failed.quoteId }]);
    await expect(other.approve()).rejects.toMatchObject(refusal("conflict", "every requirement"));
  });

  test("is for a coordinator, so a drafter gets no new draw by uploading into another", async () => {
    const review = await newReview();
    const other = await uploadBatch(review, sourceWithDistillate("SRC-2"));
    const into = { batchId: other.batchId };
    await review.reviewer.upload(distillateFile(LABEL), into);
    await review.reviewer.upload(distillateFile(LABEL, { leads: "- Ask again." }), into);
    expect((await review.page()).sources).toMatchObject([{ label: LABEL }]);

    await review.coordinator.upload(distillateFile(LABEL), into);
    expect((await review.page()).sources).toEqual([]);
  });
});
