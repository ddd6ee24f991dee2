/** Next calls this once as the server starts. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME !== "nodejs") return;
  const { startJobRunner } = await import("@/lib/platform/jobs/runner");
  const { jobHandlers } = await import("@/lib/server/jobs");
  const { watchForUnroutableRequests } = await import("@/lib/server/unroutable-requests");
  watchForUnroutableRequests();
  startJobRunner(jobHandlers);
}
