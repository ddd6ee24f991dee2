import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { database } from "@/lib/platform/database/client";
import { sha256 } from "@/lib/text/hash";
import { useTestDatabase } from "@/tests/support/database";
import {
  distillateFile,
  distillateText,
  SENTENCES,
  sourceFile,
  sourceText,
  sourceWithDistillate,
} from "@/tests/support/drafts";
import { refusal, runJobs } from "@/tests/support/project";
import { LABEL, newReview, uploadBatch } from "@/tests/support/review";
import { failing, lastDecision, newRequest, reopened } from "@/tests/support/tasks";

useTestDatabase();

async function approvedReview(given?: Parameters<typeof newReview>[0]) {
  const review = await newReview(given);
  await review.confirmAndApprove();
  return review;
}

test("an approval names each file's hash, the rules and the approver, and closes the review", async () => {
  const review = await approvedReview({ rules: { maxWords: 30 } });
  expect((await review.page()).approval).toMatchObject({
    approvedBy: "Coordinator",
    rules: { ...DEFAULT_RULES, maxWords: 30 },
    sources: [
      {
        label: LABEL,
        source: { sha256: sha256(sourceText(LABEL)) },
        distillate: { sha256: sha256(distillateText(LABEL)) },
      },
    ],
  });

  const [recheck] = await review.drawn("recheck");
  const closed = refusal("conflict", "is approved");
  await expect(review.lead.recheckQuote(failing(recheck!))).rejects.toMatchObject(closed);
  const undo = await lastDecision(review.reviewer, recheck!);
  await expect(review.reviewer.undoQuoteDecision(undo)).rejects.toMatchObject(closed);
});

test("a batch is not approved while a requirement is unmet", async () => {
  const review = await newReview();
  await expect(review.approve()).rejects.toMatchObject(refusal("conflict", "every requirement"));
  expect((await review.page()).status).toBe("inReview");
});

describe("an approval lapses and says why", () => {
  test("when a distillate changes, and holds again once the text is as it was", async () => {
    const review = await approvedReview();
    await review.edit(review.lead, "one year", "two years");
    expect(await review.page()).toMatchObject({
      status: "lapsed",
      approval: null,
      lapseReasons: ["The distillate of SRC-1 has changed."],
    });
    await expect(review.exported()).rejects.toMatchObject(refusal("conflict"));

    await review.edit(review.lead, "two years", "one year");
    expect(await review.page()).toMatchObject({ status: "approved", lapseReasons: [] });
  });

  test("when a new version of a source is admitted, and not while it is a candidate", async () => {
    const review = await approvedReview();
    const revised = sourceFile(LABEL, [...SENTENCES, "The kettle is beside the window."]);
    await review.reviewer.upload(revised);
    expect((await review.page()).status).toBe("approved");

    await review.coordinator.admitSource({ versionId: (await review.source()).versions[1]!.id });
    expect((await review.page()).lapseReasons).toEqual(["Version 2 of SRC-1 was admitted."]);
  });

  test("when a source is withdrawn, and nothing can be approved without it", async () => {
    const review = await approvedReview();
    await review.withdraw();
    expect(await review.page()).toMatchObject({
      status: "lapsed",
      isReady: false,
      lapseReasons: ["SRC-1 was withdrawn."],
    });
    await expect(review.approve()).rejects.toMatchObject(refusal("conflict"));
  });

  test("when a source leaves for another batch or joins this one", async () => {
    const review = await approvedReview();
    const other = await uploadBatch(review, sourceWithDistillate("SRC-2"));
    const sourceIds = [(await review.source()).id];
    await review.coordinator.includeSources({ batchId: other.batchId, sourceIds });
    await review.coordinator.upload(sourceWithDistillate("SRC-3"), { batchId: review.batchId });
    expect((await review.page()).lapseReasons).toEqual([
      "SRC-1 has left the batch.",
      "SRC-3 has joined the batch.",
    ]);
  });
});

test("a lapsed approval stays lapsed when a quote was failed before the text was put back", async () => {
  const review = await approvedReview();
  const [recheck] = await review.drawn("recheck");
  await review.edit(review.coordinator, "one year", "two years");
  await review.reviewer.recheckQuote(failing(await reopened(recheck!)));
  await review.edit(review.coordinator, "two years", "one year");

  const page = await review.page();
  expect(page).toMatchObject({ status: "lapsed", myTasks: { removal: 1 } });
  expect(page.lapseReasons).toEqual([expect.stringContaining("work was reopened")]);
  await expect(review.exported()).rejects.toMatchObject(refusal("conflict"));
});

test("a source that is admitted again is not exported before its quotes are checked again", async () => {
  const review = await approvedReview();
  const approved = await review.exported();
  const versionId = (await review.source()).admittedVersionId!;
  await review.coordinator.upload(sourceFile(LABEL, [...SENTENCES, "The kettle is new."]));
  await review.coordinator.admitSource({ versionId });
  await expect(review.exported()).rejects.toMatchObject(refusal("conflict", "running again"));

  await runJobs();
  expect(await review.exported()).toEqual(approved);
});

test("new rules reach an open batch and a lapsed one, and never an approved one", async () => {
  const approved = await approvedReview();
  const open = await uploadBatch(approved, sourceWithDistillate("SRC-2"));
  await approved.setRules({ maxWords: 9 });
  expect(await open.requirement("length")).toMatchObject({ status: "unmet", left: 2 });
  expect(await approved.page()).toMatchObject({ status: "approved", isReady: true, myTasks: {} });

  await approved.edit(approved.lead, "one year", "two years");
  expect(await approved.requirement("length")).toMatchObject({ status: "unmet", left: 2 });
});

describe("a tab opened before a change cannot approve", () => {
  test("even when the changed batch meets every requirement", async () => {
    const review = await newReview();
    const { coordinator, batchId } = review;
    await review.confirmSamples();
    const changes = [
      () => review.setRules({ maxWords: 35 }),
      () => coordinator.upload(distillateFile(LABEL, { leads: "- Ask who pays the rent." })),
      () => review.edit(review.lead, "one year", "two years"),
    ];
    for (const change of changes) {
      const { fingerprint } = await review.page();
      await change();
      expect((await review.page()).isReady).toBe(true);
      await expect(coordinator.approveBatch({ batchId, fingerprint })).rejects.toMatchObject(
        refusal("conflict", "has changed since"),
      );
    }
  });

  test("nor can a fresh tab, while the checks have yet to catch up with the change", async () => {
    const review = await newReview();
    await review.confirmSamples();
    await review.coordinator.updateProject({ rules: { minFragmentWords: 10 } });
    await expect(review.approve()).rejects.toMatchObject(refusal("conflict"));
  });

  test("and an approval that races an edit never covers the edited text", async () => {
    const review = await newReview();
    const { coordinator, batchId } = review;
    await review.confirmSamples();
    const { fingerprint } = await review.page();
    const opened = await review.editor();

    const [edit] = await Promise.allSettled([
      review.lead.editDistillate({ ...opened, text: opened.text.replace("one year", "a decade") }),
      coordinator.approveBatch({ batchId, fingerprint }),
    ]);
    expect(edit.status).toBe("fulfilled");
    expect((await review.page()).approval).toBeNull();
  });
});

test("approving twice at once stores one approval", async () => {
  const review = await newReview();
  await review.confirmSamples();
  await Promise.all([review.approve(), review.approve()]);
  expect(await database().approval.count({ where: { batchId: review.batchId } })).toBe(1);
  await expect(
    review.coordinator.sendBackBatch({ batchId: review.batchId, note: "Wait.", ...newRequest() }),
  ).rejects.toMatchObject(refusal("conflict", "is approved"));
});
