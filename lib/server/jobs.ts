import { refreshDistillates } from "@/lib/features/batches/refresh-distillates";
import { CHECK_CHAPTER_JOB } from "@/lib/features/chapters/checking/job";
import { checkChapterJob } from "@/lib/features/chapters/checking/refresh-chapters";
import {
  refreshChapters,
  SWEEP_CHAPTERS_JOB,
  sweepChaptersJob,
} from "@/lib/features/chapters/checking/sweep-chapters";
import { REFRESH_CHECKS_JOB, scopeOfRefresh } from "@/lib/features/projects/refresh";
import { eraseSource, PURGE_SOURCE_JOB } from "@/lib/features/purge/erase-source";
import { carryOutRun } from "@/lib/features/runs/carry-out-run";
import { RUN_JOB } from "@/lib/features/runs/start-run";
import { TAKE_IN_UPLOAD_JOB, takeInUpload } from "@/lib/features/uploads/take-in-upload";
import { database } from "@/lib/platform/database/client";
import type { JobHandler } from "@/lib/platform/jobs/runner";
import { runHandlers } from "./runs";

export const jobHandlers: Record<string, JobHandler> = {
  [TAKE_IN_UPLOAD_JOB]: takeInUpload,
  [CHECK_CHAPTER_JOB]: checkChapterJob,
  [PURGE_SOURCE_JOB]: eraseSource,
  [RUN_JOB]: (job) => carryOutRun(job, runHandlers),
  [SWEEP_CHAPTERS_JOB]: sweepChaptersJob,
  [REFRESH_CHECKS_JOB]: async ({ id, projectId }) => {
    const { sourceIds, chapters } = await scopeOfRefresh(database(), id);
    await refreshDistillates(projectId, sourceIds);
    await refreshChapters(projectId, chapters);
  },
};
