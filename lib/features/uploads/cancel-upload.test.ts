import { expect, test } from "vitest";
import { runPendingJobs } from "@/lib/platform/jobs/runner";
import { useTestDatabase } from "@/tests/support/database";
import { sourceFile } from "@/tests/support/drafts";
import { newProject, runJobs } from "@/tests/support/project";
import { uploadWithoutRunning } from "@/tests/support/upload";
import { TAKE_IN_UPLOAD_JOB, takeInUpload } from "./take-in-upload";

useTestDatabase();

test("a cancelled upload keeps what it had read, refuses nothing, and can be resumed", async () => {
  const { coordinator, projectId } = await newProject();
  const files = { ...sourceFile("SRC-1"), ...sourceFile("SRC-2"), ...sourceFile("SRC-3") };
  const uploadId = await uploadWithoutRunning(coordinator, projectId, files);

  await runPendingJobs({
    "refresh-checks": () => Promise.resolve(),
    [TAKE_IN_UPLOAD_JOB]: (job) =>
      takeInUpload({
        ...job,
        async reportProgress(done, total) {
          await job.reportProgress(done, total);
          if (done !== 1) return;
          await coordinator.cancelUpload({ uploadId });
          await expect.poll(() => job.cancel.aborted, { timeout: 30_000 }).toBe(true);
        },
      }),
  });
  expect(await coordinator.getUploadReport({ uploadId })).toMatchObject({
    state: "cancelled",
    tally: { added: 1, pending: 2, refused: 0 },
  });

  await coordinator.resumeUpload({ uploadId });
  await runJobs();
  expect(await coordinator.getUploadReport({ uploadId })).toMatchObject({
    state: "done",
    tally: { added: 3, pending: 0 },
  });
});
