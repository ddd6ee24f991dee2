import { createHash } from "node:crypto";
import canonicalize from "canonicalize";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { database, type Transaction } from "@/lib/platform/database/client";
import { CITED, UNCITED, uploadChapter } from "@/tests/support/chapter";
import { useTestDatabase, withoutGuards } from "@/tests/support/database";
import { MISQUOTE, quote } from "@/tests/support/drafts";
import { newProject, refusal, type TestProject } from "@/tests/support/project";
import { bytesOf, newReview } from "@/tests/support/review";
import { confirming, failing, lastDecision, newRequest } from "@/tests/support/tasks";

useTestDatabase();

function eventsOf({ projectId }: TestProject) {
  return database().auditEvent.findMany({ where: { projectId }, orderBy: { sequence: "asc" } });
}

test("every change of a whole journey writes its event, and the chain verifies", async () => {
  const review = await newReview({ quotes: [quote(1), quote(2, { text: MISQUOTE }), quote(3)] });
  const { coordinator, lead, reviewer, viewer, batchId } = review;
  const chapter = await uploadChapter(review, [CITED, UNCITED]);
  const { id: sourceId } = await review.source();
  const repair = await review.openTask("repair");
  const gap = await chapter.gap(UNCITED);
  const note = "For a reason.";
  const decided = "task.decided";
  const version = "distillate.version-added";
  const drawn = "batch.samples-drawn";

  const steps: [() => Promise<unknown>, ...string[]][] = [
    [() => coordinator.renameBatch({ batchId, name: "Spring" }), "batch.renamed"],
    [() => coordinator.leaveOutSource({ batchId, sourceId }), "batch.source-left-out"],
    [() => coordinator.includeSources({ batchId, sourceIds: [sourceId] }), "batch.source-included"],
    [() => coordinator.sendBackBatch({ batchId, note, ...newRequest() }), "batch.sent-back"],
    [() => lead.addComment({ ...repair, text: note }), "task.commented"],
    [() => lead.repairQuote(repair), decided, version, drawn],
    [() => review.edit(lead, "one year", "two years"), version],
    [() => coordinator.assignRechecks({ batchId, assigneeId: reviewer.memberId }), "task.assigned"],
    [async () => reviewer.recheckQuote(failing(await review.openTask("recheck"))), decided],
    [
      async () => coordinator.removeQuote({ ...(await review.openTask("removal")), note }),
      decided,
      version,
      drawn,
    ],
    [() => review.confirmSamples(), decided, decided, decided],
    [() => review.approve(), "batch.approved"],
    [() => lead.dismissFlag({ ...gap, note }), decided],
    [async () => lead.undoClaimDecision(await lastDecision(lead, gap)), decided],
    [() => chapter.flag(CITED), decided],
    [() => review.withdraw(), "source.withdrawn", "distillate.checked"],
  ];
  for (const [change, ...types] of steps) {
    const before = (await review.eventTypes()).length;
    await change();
    expect((await review.eventTypes()).slice(before)).toEqual(types);
  }

  const { rows, total } = await viewer.listActivity({ page: 1 });
  expect(await viewer.verifyAuditLog()).toEqual({ isIntact: true, events: total });
  expect(rows).toContainEqual(
    expect.objectContaining({
      sentence: "“Spring” approved",
      who: "Coordinator",
      role: "coordinator",
    }),
  );
  expect(JSON.stringify(rows)).not.toMatch(/undefined|\[object/);
});

test("the chain does not fork when many people write at once", async () => {
  const review = await newReview();
  const task = await review.openTask("spotCheck");
  const before = (await eventsOf(review)).length;
  await Promise.all(
    [review.coordinator, review.lead, review.expert, review.reviewer].map((person) => {
      return person.spotCheckQuote({ ...confirming(task), ...newRequest() });
    }),
  );
  expect(await review.viewer.verifyAuditLog()).toEqual({ isIntact: true, events: before + 4 });
});

test("an event's hash is that of its canonical envelope, which anyone can work out", async () => {
  const [first, second] = await eventsOf(await newProject());
  const { format, sequence, time, actorId: actor, role, type, payloadDigest } = second!;
  const previousHash = first!.hash;
  const envelope = { format, sequence, previousHash, time, actor, role, type, payloadDigest };
  expect(second!.hash).toBe(createHash("sha256").update(canonicalize(envelope)!).digest("hex"));
});

const change = (data: object) => (db: Transaction, id: string) =>
  db.auditEvent.update({ where: { id }, data });

test.each([
  ["role", change({ role: "viewer" })],
  ["time", change({ time: new Date(0) })],
  ["payload", change({ payload: { update: { body: "{}" } } })],
  ["whole row", (db: Transaction, id: string) => db.auditEvent.delete({ where: { id } })],
])("verifying names the event whose %s was tampered with", async (_part, tamper) => {
  const project = await newProject();
  const { id } = (await eventsOf(project))[3]!;
  await expect(tamper(database(), id)).rejects.toThrow();
  await withoutGuards((tx) => tamper(tx, id));
  expect(await project.viewer.verifyAuditLog()).toEqual({ isIntact: false, brokenAt: 4 });
});

test("verifying finds that the last event was deleted, even after more were added", async () => {
  const project = await newProject();
  const { id, sequence } = (await eventsOf(project)).at(-1)!;
  await withoutGuards((tx) => tx.auditEvent.delete({ where: { id } }));
  expect(await project.viewer.verifyAuditLog()).toEqual({ isIntact: false, brokenAt: sequence });
  await project.coordinator.updateProject({ name: "Renamed" });
  expect(await project.viewer.verifyAuditLog()).toEqual({ isIntact: false, brokenAt: sequence });
});

test("the log is filtered by who, topic and day, and exported as it is filtered", async () => {
  const { coordinator, viewer, batchId } = await newReview();
  await coordinator.renameBatch({ batchId, name: "=Spring" });
  const found = async (filter: object) =>
    (await viewer.listActivity({ page: 1, ...filter })).rows.map(({ sentence }) => sentence);
  const [latest] = (await viewer.listActivity({ page: 1 })).rows;
  const today = latest!.at.slice(0, 10);

  expect(await found({ who: "server", topic: "batch", to: "" })).toEqual([
    expect.stringContaining("Drawn at random"),
  ]);
  expect(await found({ who: viewer.memberId })).toEqual(["Viewer joined as viewer"]);
  expect(await found({ from: today, to: today })).toContain(latest!.sentence);
  expect([await found({ to: "2000-01-01" }), await found({ from: "2999-01-01" })]).toEqual([
    [],
    [],
  ]);
  await expect(found({ from: "yesterday" })).rejects.toMatchObject(
    refusal("invalid", "Give a day"),
  );

  const csv = await bytesOf(await viewer.exportAuditLog({ who: viewer.memberId, as: "csv" }));
  expect(parse(csv, { bom: true, columns: true })).toMatchObject([
    { who: "Viewer", type: "member.joined", what: "Viewer joined as viewer" },
  ]);
});

test("the chain still verifies with a payload purged, and the log says so", async () => {
  const project = await newProject();
  const events = await eventsOf(project);
  await database().auditPayload.delete({ where: { eventId: events.at(-1)!.id } });
  expect(await project.viewer.verifyAuditLog()).toEqual({
    isIntact: true,
    events: events.length,
    purged: 1,
  });
  expect((await project.viewer.listActivity({ page: 1 })).rows[0]?.sentence).toContain("purged");
});
