import type { Server, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { closeDatabase } from "@/lib/platform/database/client";
import type { JobRunner } from "@/lib/platform/jobs/runner";
import { log } from "@/lib/platform/log";
import { onRequest } from "./requests";

/** Under the ten seconds after which Docker kills a container that it has asked to stop. */
export const STOP_GRACE_MS = 8_000;
/** Shorter, to leave time for handing an unfinished job back to the queue. */
const JOB_GRACE_MS = 5_000;
const LOOK_EVERY_MS = 20;

/** Next's own way waits for idle connections, and for no job. */
class Shutdown {
  private readonly unanswered = new Set<ServerResponse>();
  private server: Server | undefined;
  private isStopping = false;
  private hasJobs = true;

  constructor(private readonly jobs: JobRunner) {
    onRequest(({ server, response }) => {
      this.server = server;
      this.unanswered.add(response);
      response.once("close", () => this.unanswered.delete(response));
      if (this.isStopping) this.refuseMore();
    });
  }

  async begin(signal: NodeJS.Signals): Promise<void> {
    // Ctrl-C reaches this process twice: from the terminal, and through `quotegate serve`.
    if (this.isStopping) return;
    this.isStopping = true;
    this.refuseMore();
    log.info({ signal, requests: this.unanswered.size }, "The server is stopping");
    void this.jobs
      .stop(JOB_GRACE_MS)
      .catch((err: unknown) => log.warn({ err }, "A job could not be handed back"))
      .then(() => (this.hasJobs = false));

    if (await this.becomesIdle()) {
      await closeDatabase().catch((err: unknown) =>
        log.warn({ err }, "The database did not close"),
      );
      log.info("The server has stopped");
    } else {
      const left = { requests: this.unanswered.size, hasJobs: this.hasJobs };
      log.warn(left, "The server has stopped with work in hand. Any job will run again");
    }
    process.exit(0);
  }

  private refuseMore(): void {
    if (this.server?.listening) this.server.close();
    for (const response of this.unanswered) response.shouldKeepAlive = false;
  }

  private async becomesIdle(): Promise<boolean> {
    const deadline = performance.now() + STOP_GRACE_MS;
    while (this.hasJobs || this.unanswered.size > 0) {
      if (performance.now() > deadline) return false;
      await sleep(LOOK_EVERY_MS);
    }
    return true;
  }
}

/** On a signal the server takes no new connections or jobs, finishes what it has, and exits. */
export function stopGracefully(jobs: JobRunner): void {
  const shutdown = new Shutdown(jobs);
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.on(signal, () => void shutdown.begin(signal));
  }
}
