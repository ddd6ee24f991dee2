import type { Caller } from "@/lib/features/people/caller";
import { getUploadReport, type UploadReport } from "@/lib/features/uploads/get-upload-report";
import { sendFiles, type UploadOptions } from "@/lib/features/uploads/send-files";
import { runPendingJobs } from "@/lib/platform/jobs/runner";
import { jobHandlers } from "@/lib/server/jobs";

export type Files = Record<string, string | Uint8Array>;

/** Uploads the files and leaves their job waiting. Returns the upload's id. */
export function uploadWithoutRunning(
  caller: Caller,
  projectId: string,
  files: Files,
  options: UploadOptions = {},
): Promise<string> {
  const contents = Object.entries(files).map(([path, content]): [string, Uint8Array] => [
    path,
    typeof content === "string" ? Buffer.from(content) : content,
  ]);
  return sendFiles(caller, projectId, new Map(contents), options);
}

/** Runs the jobs that are waiting, then reads the report. */
export async function reportOnceDone(
  caller: Caller,
  projectId: string,
  uploadId: string,
): Promise<UploadReport> {
  await runPendingJobs(jobHandlers);
  return getUploadReport(caller, { projectId, uploadId });
}

/** Uploads files by path, as the page does, and returns the report once every job has run. */
export async function upload(
  caller: Caller,
  projectId: string,
  files: Files,
  options: UploadOptions = {},
): Promise<UploadReport> {
  const uploadId = await uploadWithoutRunning(caller, projectId, files, options);
  return reportOnceDone(caller, projectId, uploadId);
}
