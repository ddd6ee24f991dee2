// Requests that arrive together. On PostgreSQL their transactions really do run side by side.
import { setImmediate as letOthersRun } from "node:timers/promises";
import { beforeAll, describe, expect, test } from "vitest";
import type { ApprovalRecord } from "@/lib/features/batches/approval-record";
import { database } from "@/lib/platform/database/client";
import { sha256 } from "@/lib/text/hash";
import { useTestDatabase } from "@/tests/support/database";
import { sourceWithDistillate } from "@/tests/support/drafts";
import { refusal, type Person } from "@/tests/support/project";
import { outcomesOf } from "@/tests/support/races";
import { newReview, SAMPLE_EVERYTHING, uploadBatch, type Review } from "@/tests/support/review";
import { confirming, countDecisions, failing, newRequest, reopened } from "@/tests/support/tasks";

useTestDatabase();

/** Gives the other side a start of this many turns of the event loop and trips to the database. */
async function after<Result>(turns: number, act: () => Promise<Result>): Promise<Result> {
  for (let turn = 0; turn < turns; turn += 1) {
    await letOthersRun();
    await database().project.count();
  }
  return act();
}

async function typesOfEvents({ batchId }: Review): Promise<string[]> {
  const where = { scopeId: batchId };
  const events = await database().auditEvent.findMany({ where, orderBy: { sequence: "asc" } });
  return events.map(({ type }) => type);
}

describe("an approval", () => {
  let project: Review;
  let batches = 0;
  beforeAll(async () => {
    project = await newReview();
  });

  async function readyBatch() {
    batches += 1;
    const label = `RACE-${batches}`;
    const review = await uploadBatch(project, sourceWithDistillate(label));
    await review.confirmSamples();
    const { fingerprint } = await review.page();
    const approve = () => review.coordinator.approveBatch({ batchId: review.batchId, fingerprint });
    return { review, label, approve };
  }

  test.each([0, 2, 4, 16, 64])(
    "that starts %i turns after an edit covers the text that was reviewed, or is refused",
    async (turns) => {
      const { review, label, approve } = await readyBatch();
      const opened = await review.editor(label);
      const text = opened.text.replace("one year", "two years");
      const [approval] = await Promise.all([
        outcomesOf([after(turns, approve)]),
        review.lead.editDistillate({ ...opened, text }),
      ]);

      const { batchId } = review;
      const approvals = await database().approval.findMany({ where: { batchId } });
      const covered = approvals.map(({ record }) => {
        return (JSON.parse(record) as ApprovalRecord).sources[0]!.distillate!.sha256;
      });
      const isFirst = approval.refused.length === 0;
      expect(approval.refused).toMatchObject(isFirst ? [] : [refusal("conflict", "has changed")]);
      expect(covered).toEqual(isFirst ? [sha256(opened.text)] : []);
      expect(await database().receipt.count({ where: { scopeId: batchId } })).toBe(covered.length);
      expect((await review.page()).status).toBe(isFirst ? "lapsed" : "inReview");
      expect((await typesOfEvents(review)).at(-1)).not.toBe("batch.approved");
      expect(await review.text(label)).toBe(text);
    },
  );

  test.each([0, 1, 2, 4])(
    "and a failed recheck that starts %i turns before it never both land",
    async (turns) => {
      const { review, approve } = await readyBatch();
      const [recheck] = await review.drawn("recheck");
      const { refused } = await outcomesOf<unknown>([
        after(turns, approve),
        review.lead.recheckQuote(failing(recheck!)),
      ]);
      expect(refused).toMatchObject([refusal("conflict")]);
      const isApproved = (await review.page()).status === "approved";
      expect(await countDecisions(recheck!)).toBe(isApproved ? 1 : 2);
    },
  );

  test("that is sent ten times at once is stored once, with one receipt", async () => {
    const { review, approve } = await readyBatch();
    await Promise.all(Array.from({ length: 10 }, approve));
    expect(await database().approval.count({ where: { batchId: review.batchId } })).toBe(1);
    expect(await database().receipt.count({ where: { scopeId: review.batchId } })).toBe(1);
    expect(await review.coordinator.verifyAuditLog()).toMatchObject({ isIntact: true });
  });
});

describe("of 20 reviewers at one task", () => {
  let review: Review;
  const crowd: Person[] = [];
  beforeAll(async () => {
    review = await newReview({ rules: SAMPLE_EVERYTHING });
    for (let number = 1; number <= 20; number += 1) {
      crowd.push(await review.join(`Reviewer ${number}`, ["reviewer"]));
    }
  });

  test("one gets the lease, and only that one's answer is taken", async () => {
    const task = await review.openTask("recheck");
    const leases = await Promise.all(crowd.map((person) => person.leaseTask(task)));
    const holders = crowd.filter((_person, index) => leases[index]!.obstacle === null);
    expect(holders).toHaveLength(1);

    const answer = (person: Person) =>
      person.recheckQuote(confirming({ ...task, ...newRequest() }));
    const { refused } = await outcomesOf(crowd.filter((each) => each !== holders[0]).map(answer));
    expect(refused).toMatchObject(Array(19).fill(refusal("conflict", "is working on this now")));
    expect(await answer(holders[0]!)).toEqual({ notice: null });
    expect(await countDecisions(task)).toBe(1);
  });

  test("one is first when none has a lease, no answer is lost, and a split is a dispute", async () => {
    const task = await review.openTask("recheck");
    const answers = await Promise.all(
      crowd.map((person, index) => {
        const own = { ...task, ...newRequest() };
        return person.recheckQuote(index % 2 === 0 ? confirming(own) : failing(own));
      }),
    );
    expect(answers.filter(({ notice }) => notice === null)).toHaveLength(1);
    expect(await countDecisions(task)).toBe(20);
    expect((await reopened(task)).state).toBe("disputed");
    expect(await review.coordinator.verifyAuditLog()).toMatchObject({ isIntact: true });
  });

  test("one who sends the same answer 20 times has it stored once", async () => {
    const task = await review.openTask("recheck");
    await Promise.all(crowd.map(() => crowd[0]!.recheckQuote(confirming(task))));
    expect(await countDecisions(task)).toBe(1);
  });
});
