import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { listFile } from "../support/chapter-project";
import { useTestDatabase } from "../support/database";
import { sourceWithDistillate } from "../support/drafts";
import { newProject, refusal, runJobs } from "../support/project";
import {
  columnsHolding,
  DIARY,
  diaryFiles,
  ENTRIES,
  MARK,
  projectWithDiary,
  purge,
  REASON,
} from "../support/purge";
import { readEverything } from "../support/read-everything";
import { objections, receiptFiles } from "../support/receipts";
import { sourceIdOf } from "../support/research";
import { newReview, uploadBatch } from "../support/review";
import { newRequest } from "../support/tasks";
import { zipOf } from "../support/upload-files";

useTestDatabase();

function sqliteFilesHold(pattern: RegExp): boolean {
  const folder = process.env.QUOTEGATE_DATA!;
  const files = readdirSync(folder).filter((name) => name.startsWith("quotegate.db"));
  return files.some((name) => pattern.test(readFileSync(path.join(folder, name), "latin1")));
}

test("a purge leaves none of the source's words in any table, or in the database's file", async () => {
  const project = await projectWithDiary();
  await project.draftAgain();
  expect(await columnsHolding(MARK)).toEqual([
    "Approval.record",
    "AuditPayload.body",
    "BatchReturn.message",
    "Claim.attachedSet",
    "Claim.evidence",
    "Comment.text",
    "Decision.detail",
    "Decision.note",
    "DistillateVersion.text",
    "FileChunk.bytes",
    "Finding.body",
    "Finding.title",
    "FlagSuggestion.body",
    "KeyedRequest.answer",
    "Quote.result",
    "Quote.text",
    "Run.input",
    "Run.result",
    "RunCall.body",
    "SourceFlag.excerpt",
  ]);

  await purge(project);
  expect(await columnsHolding(MARK)).toEqual([]);
  expect(sqliteFilesHold(MARK)).toBe(false);
  // The search cannot see into a zip.
  const zip = await database().uploadFile.findFirstOrThrow({ where: { path: "drop.zip" } });
  expect(zip).toMatchObject({ fileId: null, message: expect.stringContaining("purged") });
  expect(await database().job.findMany({ where: { error: { not: null } } })).toEqual([]);
});

test("its hashes and the chain stay, the rest of the project still reads, and work goes on", async () => {
  const project = await projectWithDiary();
  const { coordinator, viewer, batchId, sourceId, chapter } = project;
  const { versions } = await project.source(DIARY);
  const earlier = await receiptFiles(viewer, { scopeId: batchId });
  await purge(project);

  expect(await viewer.getSource({ sourceId })).toMatchObject({
    standing: "purged",
    shown: null,
    purge: {
      by: "Coordinator",
      reason: REASON,
      state: "done",
      remains: [],
      versions: versions.map(({ number, sha256 }) => ({ version: number, sha256 })),
    },
  });
  expect((await viewer.listSources()).counts).toMatchObject({ purged: 1, awaited: 0 });
  expect(await viewer.verifyAuditLog()).toMatchObject({ isIntact: true });
  expect(JSON.stringify(await readEverything(project, coordinator))).not.toMatch(MARK);

  // What was of other sources is untouched.
  const relations = await viewer.getRelations({ runId: project.relationsRunId, page: 1 });
  expect(JSON.stringify(relations)).toContain("Birch Foods uses Ledgerly for all its accounts.");
  expect(await project.quotes("SRC-1")).toHaveLength(5);
  for (const runId of [project.attributionRunId, project.evidenceRunId]) {
    expect(await viewer.getRun({ runId })).toMatchObject({ state: "purged" });
    await expect(coordinator.resumeRun({ runId })).rejects.toMatchObject(refusal("conflict"));
  }
  expect(await chapter.row("C1")).toMatchObject({ text: expect.stringContaining("sprockets in") });
  expect((await chapter.page()).receipts).toMatchObject([{ isPurged: true }]);

  // The old receipt keeps its signature and the other source. A copy from before still verifies.
  expect(await objections(earlier)).toEqual([]);
  const left = await receiptFiles(viewer, { scopeId: batchId });
  expect(Object.keys(left).sort()).toEqual([
    "distillates/SRC-1.distillate.md",
    "readings/SRC-1.json",
    "receipt.json",
    "receipt.sig",
    "sources/SRC-1.md",
  ]);
  expect(left["receipt.sig"]).toEqual(earlier["receipt.sig"]);
  await expect(viewer.exportReceiptReport({ scopeId: batchId })).rejects.toMatchObject(
    refusal("not-found", "purged"),
  );

  // A purge takes no failure out of the sample, and the draw can still be repeated.
  const lapsed = await project.page();
  expect(lapsed).toMatchObject({ status: "lapsed", receipts: [{ isPurged: true }] });
  expect(lapsed.sample?.worth.failures).toBe(1);
  await project.confirmAndApprove();
  expect(await objections(await receiptFiles(viewer, { scopeId: batchId }))).toEqual([]);
  expect(await columnsHolding(MARK)).toEqual([]);
});

test("nothing brings it back: not the same folder, a zip of it, an edit or a batch", async () => {
  const review = await newReview({ files: { ...diaryFiles(), ...sourceWithDistillate("SRC-1") } });
  const { coordinator, batchId } = review;
  const opened = await review.editor(DIARY);
  const sourceId = await purge(review);

  for (const files of [diaryFiles(), { "again.zip": zipOf(diaryFiles()) }]) {
    const { id: uploadId } = await coordinator.upload(files);
    const stored = await database().uploadFile.findMany({ where: { uploadId } });
    expect(stored.map(({ fileId }) => fileId)).toEqual(stored.map(() => null));
    expect(stored.filter(({ outcome }) => outcome === "refused")).toMatchObject([
      { message: expect.stringContaining("DIARY was purged") },
      { message: expect.stringContaining("DIARY was purged") },
    ]);
  }
  const damaged = await coordinator.upload({ "DIARY.pdf": `%PDF-1.7\n${ENTRIES.join("\n")}` });
  expect(await database().uploadFile.findMany({ where: { uploadId: damaged.id } })).toMatchObject([
    { fileId: null, message: expect.stringContaining("DIARY was purged") },
  ]);
  const wasPurged = refusal("conflict", "DIARY was purged");
  const edit = { ...opened, text: opened.text.replace("winter", "summer") };
  await expect(coordinator.editDistillate(edit)).rejects.toMatchObject(wasPurged);
  await expect(
    coordinator.includeSources({ batchId, sourceIds: [sourceId] }),
  ).rejects.toMatchObject(wasPurged);
  await expect(purge(review)).rejects.toMatchObject(wasPurged);
  expect(await columnsHolding(MARK)).toEqual([]);
});

test("it needs the id typed and no run under way, and a job that gave up can be resumed", async () => {
  const project = await newProject();
  const { coordinator } = project;
  await coordinator.upload(diaryFiles());
  const sourceId = await sourceIdOf(coordinator, DIARY);
  const asked = { sourceId, typedLabel: "diary", reason: REASON };
  await expect(coordinator.purgeSource({ ...asked, typedLabel: "DAIRY" })).rejects.toMatchObject(
    refusal("invalid", "Type “DIARY”"),
  );
  const run = await coordinator.startAttribution({ sourceId, ...newRequest() });
  await expect(coordinator.purgeSource(asked)).rejects.toMatchObject(refusal("conflict", "Run 1"));
  await coordinator.cancelRun(run);

  await coordinator.purgeSource(asked);
  const state = async () => (await coordinator.getSource({ sourceId })).purge?.state;
  expect(await state()).toBe("erasing");
  await database().job.updateMany({ where: { status: "queued" }, data: { status: "failed" } });
  expect(await state()).toBe("stopped");
  await coordinator.resumePurge({ sourceId });
  await runJobs();
  expect(await state()).toBe("done");
  expect(await columnsHolding(MARK)).toEqual([]);
});

test("other batches keep their receipts, and whatever else holds its words is named", async () => {
  const other = await newReview();
  await other.confirmAndApprove();
  const { coordinator, viewer } = other;
  await uploadBatch(other, diaryFiles());
  const [copy] = Object.values(diaryFiles());
  await coordinator.upload({ "sources/COPY.md": copy!, ...listFile([[ENTRIES[0], DIARY]]) });

  const sourceId = await purge(other);
  expect((await viewer.getSource({ sourceId })).purge?.remains).toEqual([
    "COPY is the same document. Purge it too.",
    expect.stringMatching(/^The chapter “.*” repeats some of its words\.$/),
  ]);
  const { id: versionId } = (await other.source("COPY")).admittedVersion!;
  expect(await new Response((await viewer.sourceFile({ versionId })).content).text()).toBe(copy);
  expect(await objections(await receiptFiles(viewer, { scopeId: other.batchId }))).toEqual([]);
  expect(await other.page()).toMatchObject({ status: "approved", receipts: [{ isPurged: false }] });
});
