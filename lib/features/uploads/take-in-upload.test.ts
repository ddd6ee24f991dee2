import { describe, expect, test } from "vitest";
import { verifyChain } from "@/lib/features/audit/verify-chain";
import { UPLOAD_LIMITS } from "@/lib/formats/intake/limits";
import { database } from "@/lib/platform/database/client";
import { makeAccount } from "@/tests/support/accounts";
import { useTestDatabase } from "@/tests/support/database";
import { newProject } from "@/tests/support/project";
import { reportOnceDone, uploadWithoutRunning } from "@/tests/support/upload";
import {
  CHAPTER,
  CLAIMS,
  distillateText,
  PARAPHRASE,
  sourceText,
  zipOf,
} from "@/tests/support/upload-files";
import type { UploadReport } from "./get-upload-report";
import { loadExample } from "./load-example";
import { takeInUpload } from "./take-in-upload";

useTestDatabase();

const FOLDER = {
  "course/.DS_Store": "left by the system",
  "course/SRC-002.distillate.md": distillateText("SRC-002", PARAPHRASE),
  "course/chapter-1.md": CHAPTER,
  "course/citations.json": '[{"claim_id":"C2","source_id":"SRC-001","quote":"Oil the hinge"}]',
  "course/claims.json": CLAIMS,
  "course/flags.json": '[{"claim_id":"C2","status":"accurate","reason":"It sounds right."}]',
  "course/source_tiers.json": '[{"source_id":"SRC-001","tier":2,"rationale":"A workshop."}]',
  "course/sources/SRC-001.md": sourceText("SRC-001"),
  "course/sources/SRC-002.md": sourceText("SRC-002"),
  "course/sources/SRC-003.md": sourceText("SRC-003"),
};

function outcomes({ files }: UploadReport): Record<string, string> {
  return Object.fromEntries(
    files.rows.map(({ path, kind, outcome }) => [path, `${kind} ${outcome}`]),
  );
}

async function holdings(projectId: string): Promise<number[]> {
  const db = database();
  return [
    await db.storedFile.count({ where: { projectId } }),
    await db.batch.count({ where: { projectId } }),
    await db.sourceVersion.count({ where: { source: { projectId } } }),
    await db.distillateVersion.count({ where: { distillate: { projectId } } }),
    await db.chapterVersion.count({ where: { chapter: { projectId } } }),
  ];
}

describe("a folder of sources, a distillate, a chapter and its companion files", () => {
  test("is sorted, paired and checked", async () => {
    const { coordinator, projectId } = await newProject();
    const report = await coordinator.upload(FOLDER);

    expect(outcomes(report)).toEqual({
      "course/SRC-002.distillate.md": "distillate added",
      "course/chapter-1.md": "chapter added",
      "course/citations.json": "attachment attachment",
      "course/claims.json": "claims added",
      "course/flags.json": "attachment attachment",
      "course/source_tiers.json": "tiers added",
      "course/sources/SRC-001.md": "source added",
      "course/sources/SRC-002.md": "source added",
      "course/sources/SRC-003.md": "source added",
    });
    expect(report).toMatchObject({
      state: "done",
      failedQuotes: 1,
      gaps: 1,
      batches: [{ number: 1, name: "course", sources: 1 }],
      chapters: [{ label: "Keeping tools" }],
      unpaired: [{ label: "SRC-001" }, { label: "SRC-003" }],
      candidates: [],
      awaited: [],
    });
    const tasks = await database().task.findMany({
      where: { projectId },
    });
    expect(tasks.map(({ kind, state }) => `${kind} ${state}`).sort()).toEqual([
      "gap open",
      "manualPass open",
      "repair open",
    ]);
    expect(await verifyChain(database(), projectId)).toMatchObject({ isIntact: true });
  });

  test("changes nothing when it is uploaded again, and still leads to its batch", async () => {
    const { coordinator, projectId } = await newProject();
    const first = await coordinator.upload(FOLDER);
    const before = await holdings(projectId);
    const second = await coordinator.upload(FOLDER);

    expect(second.tally).toMatchObject({ unchanged: 7, attachment: 2, added: 0, newVersion: 0 });
    expect(await holdings(projectId)).toEqual(before);
    expect(second.batches).toEqual(first.batches);
  });

  test("gives the same outcome from a zip", async () => {
    const { coordinator } = await newProject();
    const report = await coordinator.upload({ "course.zip": zipOf(FOLDER) });
    expect(report.tally).toMatchObject({ added: 7, attachment: 3, refused: 0 });
    expect(outcomes(report)["course.zip/course/claims.json"]).toBe("claims added");
    expect(report.chapters).toHaveLength(1);
  });

  test.each([1, 4, 9, 11])(
    "reports truly when its job dies at step %i and resumes",
    async (step) => {
      const { coordinator, projectId } = await newProject();
      const files = { "course.zip": zipOf({ ...FOLDER, "one.md": distillateText("SRC-001") }) };
      const uploadId = await uploadWithoutRunning(coordinator, projectId, files);
      let steps = 0;
      const reportProgress = async (): Promise<void> => {
        if (++steps === step) throw new Error("The server stopped.");
      };
      const job = { id: "job", projectId, payload: { uploadId }, reportProgress };
      await expect(takeInUpload(job)).rejects.toThrow("The server stopped.");
      await expect(
        takeInUpload({ ...job, reportProgress: async () => {} }),
      ).resolves.toBeUndefined();

      const report = await reportOnceDone(coordinator, projectId, uploadId);
      expect(report.tally).toMatchObject({ added: 8, unchanged: 0, pending: 0, refused: 0 });
      expect(report.batches).toMatchObject([{ sources: 2 }]);
    },
  );
});

test("a bad file never costs the good ones", async () => {
  const { coordinator } = await newProject();
  const report = await coordinator.upload({
    "broken.zip": "no zip at all",
    "claims.json": '[{"claim_id": "C1", "text": ',
    "empty.md": "",
    "noise.txt": new Uint8Array(Array.from({ length: 400 }, (_, index) => (index % 7) + 1)),
    "SRC-001.md": sourceText("SRC-001"),
  });
  expect(report.tally).toMatchObject({ added: 1, refused: 4 });
  const refused = report.files.rows.filter(({ outcome }) => outcome === "refused");
  for (const { message } of refused) expect(message).toMatch(/\w.*\.$/);
});

test("a zip that would take the upload past its limit on files is refused whole", async () => {
  const { coordinator } = await newProject();
  const many = Array.from({ length: UPLOAD_LIMITS.files }, (_, index) => [`${index}.bin`, "x"]);
  const report = await coordinator.upload({
    "many.zip": zipOf(Object.fromEntries(many)),
    "SRC-001.md": sourceText("SRC-001"),
  });
  expect(outcomes(report)).toEqual({ "many.zip": "zip refused", "SRC-001.md": "source added" });
});

test("of two different files for one id the first is taken, each time, and a copy is harmless", async () => {
  const { coordinator } = await newProject();
  const files = {
    "a/SRC-001.md": sourceText("SRC-001"),
    "b/SRC-001.md": sourceText("src-001", "Quite other words."),
    "c/SRC-001.md": sourceText("SRC-001"),
    "d/notes.md": distillateText("SRC-001"),
    "e/notes.md": distillateText("SRC-001", PARAPHRASE),
  };
  const first = await coordinator.upload(files);
  const seen = first.files.rows.map(({ outcome }) => outcome);
  expect(seen).toEqual(["added", "refused", "unchanged", "added", "refused"]);
  expect(first.files.rows[1]!.message).toContain("a/SRC-001.md is also the source");
  expect((await coordinator.upload(files)).tally).toMatchObject({ unchanged: 3, refused: 2 });
});

test("a distillate waits for its source, and is checked when that comes", async () => {
  const { coordinator, projectId } = await newProject();
  const report = await coordinator.upload({ "notes.md": distillateText("src-001") });
  expect(report.awaited).toEqual(["src-001"]);
  expect((await coordinator.listSources()).rows).toMatchObject([{ standing: "awaited" }]);

  await coordinator.upload({ "SRC-001.md": sourceText("SRC-001") });
  const quotes = await database().quote.findMany({ where: { distillate: { projectId } } });
  expect(quotes).toMatchObject([{ status: "pass" }]);
  expect((await coordinator.listSources()).rows).toMatchObject([{ label: "SRC-001" }]);
});

test("only a coordinator's upload admits, and only if they leave that on", async () => {
  const { coordinator, lead } = await newProject();
  const byLead = await lead.upload({ "A.md": sourceText("A") }, { admits: true });
  const heldBack = await coordinator.upload({ "B.md": sourceText("B") }, { admits: false });
  const usual = await coordinator.upload({ "C.md": sourceText("C") });
  expect([byLead, heldBack, usual].map(({ candidates }) => candidates.length)).toEqual([1, 1, 0]);
});

test("a distillate moves only to a batch that the uploader chose", async () => {
  const { coordinator } = await newProject();
  const [one] = (await coordinator.upload({ "a.md": distillateText("A") }, { name: "One" }))
    .batches;
  const files = { "a.md": distillateText("A", PARAPHRASE), "0.md": distillateText("B") };
  const { batches } = await coordinator.upload(files, { name: "Two" });
  expect(batches).toMatchObject([
    { name: "Two", sources: 1 },
    { name: "One", sources: 1 },
  ]);
  const moved = await coordinator.upload(files, { batchId: one!.id });
  expect(moved.batches).toMatchObject([{ name: "One", sources: 2 }]);
});

test("sources that came alone can be given a batch", async () => {
  const { coordinator } = await newProject();
  const { id: uploadId, unpaired } = await coordinator.upload({ "A.md": sourceText("A") });
  const { batchId } = await coordinator.startBatchForUpload({ uploadId });
  await coordinator.includeSources({ batchId, sourceIds: unpaired.map(({ id }) => id) });
  expect(await coordinator.getUploadReport({ uploadId })).toMatchObject({
    unpaired: [],
    batches: [{ id: batchId, sources: 1 }],
  });
});

test("files are refused if their uploader is removed before the job runs", async () => {
  const { coordinator, reviewer, projectId } = await newProject();
  const uploadId = await uploadWithoutRunning(reviewer, projectId, { "A.md": sourceText("A") });
  await coordinator.removeMember({ memberId: reviewer.memberId });
  const report = await reportOnceDone(coordinator, projectId, uploadId);
  expect(report).toMatchObject({ state: "done", tally: { refused: 1, added: 0 } });
});

test("an upload whose job gave up says so, and can be resumed", async () => {
  const { coordinator, projectId } = await newProject();
  const uploadId = await uploadWithoutRunning(coordinator, projectId, { "A.md": sourceText("A") });
  await database().job.updateMany({ where: { projectId }, data: { status: "failed" } });
  expect((await coordinator.getUploadReport({ uploadId })).state).toBe("stopped");
  await coordinator.resumeUpload({ uploadId });
  expect((await reportOnceDone(coordinator, projectId, uploadId)).tally.added).toBe(1);
});

test("the example loads into a project of its own with nothing refused", async () => {
  const newcomer = await makeAccount("Coordinator");
  const { projectId, uploadId } = await loadExample(newcomer);
  expect(await reportOnceDone(newcomer, projectId, uploadId)).toMatchObject({
    tally: { refused: 0, pending: 0 },
    batches: [{ name: "Community garden" }],
    chapters: [expect.anything()],
    candidates: [],
    awaited: [],
  });
});
