import { issueSetupLink } from "@/lib/features/people/setup-link";
import { config } from "@/lib/platform/config";
import { startJobRunner, type JobRunner } from "@/lib/platform/jobs/runner";
import { logConsoleOutput, logRequests } from "@/lib/platform/server/logging";
import { stopGracefully } from "@/lib/platform/server/shutdown";
import type { Greeting } from "@/lib/platform/server/web-process";
import { answerPageCallsAheadOfNext } from "./ahead-of-next";
import { jobHandlers } from "./jobs";
import { watchForUnroutableRequests } from "./unroutable-requests";

const NO_JOBS: JobRunner = { stop: () => Promise.resolve() };

/** All that the web server's process does besides answering requests. */
export async function startBesideRoutes(): Promise<void> {
  logRequests();
  watchForUnroutableRequests();
  const jobs = config().takesJobs ? startJobRunner(jobHandlers) : NO_JOBS;
  // Next's development server reloads its routes, and has its own console and way of stopping.
  if (process.env.NODE_ENV !== "production") return;
  answerPageCallsAheadOfNext();
  logConsoleOutput();
  stopGracefully(jobs);
  process.send?.({ setupPath: await issueSetupLink() } satisfies Greeting);
}
