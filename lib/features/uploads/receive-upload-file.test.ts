import { expect, test } from "vitest";
import { UPLOAD_LIMITS } from "@/lib/formats/intake/limits";
import { database } from "@/lib/platform/database/client";
import { useTestDatabase } from "@/tests/support/database";
import { newProject, refusal, type Person } from "@/tests/support/project";
import { reportOnceDone } from "@/tests/support/upload";
import { sourceText } from "@/tests/support/upload-files";
import { receiveUploadFile } from "./receive-upload-file";

useTestDatabase();

const BYTES = Buffer.from(sourceText("A"));
const LISTED = { path: "A.md", size: BYTES.length };

async function started(others: (typeof LISTED)[] = []) {
  const project = await newProject();
  const { projectId, coordinator } = project;
  const { uploadId, wanted } = await coordinator.startUpload({ files: [LISTED, ...others] });
  const { uploadFileId } = wanted[0]!;
  const send = (sender: Person, content: Uint8Array = BYTES, size = BYTES.length): Promise<void> =>
    receiveUploadFile(sender, { projectId, uploadFileId, size, content });
  const storedFiles = (): Promise<number> => database().storedFile.count({ where: { projectId } });
  return { ...project, uploadId, uploadFileId, wanted, send, storedFiles };
}

test("a file sent twice is stored once, and an upload finished twice runs once", async () => {
  const { coordinator, projectId, uploadId, send, storedFiles } = await started();
  await send(coordinator);
  await send(coordinator);
  await coordinator.finishUpload({ uploadId });
  await coordinator.finishUpload({ uploadId });
  expect(await storedFiles()).toBe(1);
  expect(await database().job.count({ where: { projectId } })).toBe(1);
});

test("a body that is shorter or longer than announced is refused and not kept", async () => {
  const { coordinator, send, storedFiles } = await started();
  await expect(send(coordinator, BYTES.subarray(5))).rejects.toMatchObject(refusal("invalid"));
  await expect(send(coordinator, BYTES, 10)).rejects.toMatchObject(refusal("too-large"));
  await expect(send(coordinator, BYTES, UPLOAD_LIMITS.fileBytes + 1)).rejects.toMatchObject(
    refusal("too-large", "100 MB"),
  );
  expect(await storedFiles()).toBe(0);
});

test("nobody adds a file to a colleague's upload, or to one that is finished", async () => {
  const { coordinator, reviewer, uploadId, send } = await started();
  await expect(send(reviewer)).rejects.toMatchObject(refusal("forbidden"));
  await expect(reviewer.finishUpload({ uploadId })).rejects.toMatchObject(refusal("forbidden"));
  await send(coordinator);
  await coordinator.finishUpload({ uploadId });
  await expect(send(coordinator)).rejects.toMatchObject(refusal("conflict"));
});

test("a file that is too large, or never comes, is named in the report", async () => {
  const { coordinator, projectId, uploadId, wanted, send } = await started([
    { path: "huge.txt", size: UPLOAD_LIMITS.fileBytes + 1 },
    { path: "lost.txt", size: 5 },
  ]);
  expect(wanted.map(({ path }) => path)).toEqual(["A.md", "lost.txt"]);
  await send(coordinator);
  await coordinator.finishUpload({ uploadId });
  expect((await reportOnceDone(coordinator, projectId, uploadId)).files.rows).toMatchObject([
    { outcome: "added" },
    { outcome: "refused", message: expect.stringContaining("100 MB") },
    { outcome: "refused", message: expect.stringContaining("did not reach") },
  ]);
});

test.each([
  ["too many files", UPLOAD_LIMITS.files + 1, 1, refusal("too-large", "2,000 files")],
  ["too many bytes", 11, UPLOAD_LIMITS.fileBytes, refusal("too-large", "1 GB")],
  ["no files", 0, 1, refusal("invalid")],
])("an upload of %s is refused before anything is sent", async (_name, length, size, expected) => {
  const { coordinator } = await newProject();
  const files = Array.from({ length }, (_, index) => ({ path: `${index}.md`, size }));
  await expect(coordinator.startUpload({ files })).rejects.toMatchObject(expected);
});

test("an upload at the limit on files is accepted, finished and reported", async () => {
  const { coordinator, projectId } = await newProject();
  const files = Array.from({ length: UPLOAD_LIMITS.files }, (_, at) => ({
    path: `${at}`,
    size: 1,
  }));
  const { uploadId } = await coordinator.startUpload({ files });
  await coordinator.finishUpload({ uploadId });
  const report = await reportOnceDone(coordinator, projectId, uploadId);
  expect(report.files).toMatchObject({ total: UPLOAD_LIMITS.files, pages: 40 });
});

test("a file downloads byte for byte, once its upload is finished and only in its project", async () => {
  const { coordinator, viewer, uploadId, uploadFileId, send } = await started();
  await send(coordinator);
  await expect(viewer.uploadedFile({ uploadFileId })).rejects.toMatchObject(refusal("not-found"));
  await coordinator.finishUpload({ uploadId });

  const { fileName, content } = await viewer.uploadedFile({ uploadFileId });
  const bytes = Buffer.from(await new Response(content as ReadableStream).arrayBuffer());
  expect([fileName, bytes]).toEqual(["A.md", BYTES]);
  const stranger = (await newProject()).coordinator;
  await expect(stranger.uploadedFile({ uploadFileId })).rejects.toMatchObject(refusal("not-found"));
});
