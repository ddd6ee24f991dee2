import { config } from "@/lib/platform/config";
import { FOR_JOB, wakeWorker } from "@/lib/platform/workers/run-in-worker";

/** Starts the thread that reads files while they are still being chosen or sent. */
export function expectUpload(): void {
  if (config().takesJobs) wakeWorker(FOR_JOB);
}
