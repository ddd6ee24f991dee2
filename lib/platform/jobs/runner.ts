import { setImmediate as letOthersRun, setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@/lib/platform/errors";
import { sweepStagedFiles } from "@/lib/platform/files";
import type { JobLane } from "@/lib/platform/generated/client";
import { log } from "@/lib/platform/log";
import type { ClaimedJob } from "./claim-unlocked";
import {
  claimNextJob,
  handBack,
  isHeld,
  LEASE_MS,
  letGoIfCancelled,
  recordFailure,
  recordSuccess,
  renewLease,
} from "./lease";
import { onWake } from "./queue";

export interface RunningJob {
  id: string;
  projectId: string;
  payload: unknown;
  /** Aborted once the job is cancelled, or has passed to another runner. */
  cancel: AbortSignal;
  /** Call it outside any transaction. It throws in the same two cases. */
  reportProgress: (done: number, total: number) => Promise<void>;
}

/** A job runs again from its start after a fault or a crash, so a handler must be safe to repeat. */
export type JobHandler = (job: RunningJob) => Promise<void>;

export interface JobRunner {
  /** Takes no more jobs. Resolves when those in hand have ended, or were handed back after the grace. */
  stop: (graceMs?: number) => Promise<void>;
}

type Handlers = Record<string, JobHandler>;

/** Runs mostly wait for a server, so several share the process with ease. */
const RUNNERS: JobLane[] = ["checks", "runs", "runs", "runs"];

const HEARTBEAT_MS = LEASE_MS / 3;
/** Soon enough that cancelling feels immediate. */
const WATCH_MS = 300;
/** Storing progress waits for the disk, and no page asks for it this often. */
const PROGRESS_MS = 200;
/** For what no `wakeJobs` announces: retries, expired leases and other processes' jobs. */
const POLL_MS = 1_000;
const SWEEP_EVERY_MS = 60 * 60 * 1000;

function lose(lost: AbortController): void {
  lost.abort(new Error("The job was cancelled, or has passed to another runner."));
}

async function callHandler(
  job: ClaimedJob,
  handlers: Handlers,
  lost: AbortController,
): Promise<void> {
  const handler = handlers[job.kind];
  if (!handler) throw new Error(`This server has no handler for jobs of the kind "${job.kind}".`);
  let storedAt = -Infinity;
  await handler({
    id: job.id,
    projectId: job.projectId,
    payload: JSON.parse(job.payload),
    cancel: lost.signal,
    async reportProgress(progressDone, progressTotal) {
      const isDue = progressDone === progressTotal || performance.now() - storedAt > PROGRESS_MS;
      if (isDue) storedAt = performance.now();
      const stillHeld = isDue ? renewLease(job, { progressDone, progressTotal }) : isHeld(job);
      if (!(await stillHeld)) lose(lost);
      lost.signal.throwIfAborted();
      // SQLite's driver is synchronous, so a job that awaits only the database would keep every
      // request waiting, even the one that asks for this progress.
      await letOthersRun();
    },
  });
}

async function runJob(
  job: ClaimedJob,
  handlers: Handlers,
  lost = new AbortController(),
): Promise<void> {
  const jobLog = log.child({ jobId: job.id, kind: job.kind, attempt: job.attempts });
  const heartbeat = setInterval(() => {
    renewLease(job).catch((err: unknown) => jobLog.warn({ err }, "A job's lease was not renewed"));
  }, HEARTBEAT_MS).unref();
  const watch = setInterval(() => {
    // A read that fails says nothing about the job, and the heartbeat reports such a fault.
    void isHeld(job)
      .catch(() => true)
      .then((held) => {
        if (!held) lose(lost);
      });
  }, WATCH_MS).unref();
  try {
    await callHandler(job, handlers, lost);
    await recordSuccess(job);
  } catch (err) {
    if (lost.signal.aborted) return;
    jobLog.error({ err }, "A job failed");
    await recordFailure(job, messageOf(err));
  } finally {
    clearInterval(heartbeat);
    clearInterval(watch);
    await letGoIfCancelled(job);
  }
}

/** For tests: runs jobs, and their retries without delay, until none is left to take. */
export async function runPendingJobs(handlers: Handlers): Promise<void> {
  for (;;) {
    const job =
      (await claimNextJob({ lane: "checks", skipRetryDelay: true })) ??
      (await claimNextJob({ lane: "runs", skipRetryDelay: true }));
    if (!job) return;
    await runJob(job, handlers);
  }
}

class BackgroundRunner implements JobRunner {
  private inHand: { job: ClaimedJob; lost: AbortController } | undefined;
  private isStopped = false;
  /** Set by a wake that comes while the runner is busy, so that it looks again before it rests. */
  private wasWoken = false;
  private nextSweepAt = 0;
  private endRest: (() => void) | undefined;
  private readonly stopListening = onWake(() => this.wake());
  private readonly finished: Promise<void>;

  constructor(
    private readonly handlers: Handlers,
    private readonly lane: JobLane,
  ) {
    this.finished = this.work();
  }

  async stop(graceMs = LEASE_MS): Promise<void> {
    this.isStopped = true;
    this.stopListening();
    this.wake();
    await Promise.race([this.finished, sleep(graceMs, undefined, { ref: false })]);
    if (!this.inHand) return;
    lose(this.inHand.lost);
    await handBack(this.inHand.job);
  }

  private wake(): void {
    this.wasWoken = true;
    this.endRest?.();
  }

  private async work(): Promise<void> {
    while (!this.isStopped) {
      this.wasWoken = false;
      const ranJob = await this.takeTurn().catch((err: unknown) => {
        log.error({ err }, "The job runner met a fault and will try again");
        return false;
      });
      await (ranJob ? letOthersRun() : this.rest());
    }
  }

  private async takeTurn(): Promise<boolean> {
    if (this.lane === "checks" && Date.now() >= this.nextSweepAt) {
      this.nextSweepAt = Date.now() + SWEEP_EVERY_MS;
      await sweepStagedFiles();
    }
    const job = await claimNextJob({ lane: this.lane });
    if (!job) return false;
    this.inHand = { job, lost: new AbortController() };
    try {
      await runJob(job, this.handlers, this.inHand.lost);
    } finally {
      this.inHand = undefined;
    }
    return true;
  }

  private async rest(): Promise<void> {
    if (this.wasWoken) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.endRest = resolve;
      timer = setTimeout(resolve, POLL_MS).unref();
    });
    clearTimeout(timer);
  }
}

/** Runs jobs in the background, and sweeps abandoned files now and then. */
export function startJobRunner(handlers: Handlers): JobRunner {
  const runners = RUNNERS.map((lane) => new BackgroundRunner(handlers, lane));
  return {
    async stop(graceMs) {
      await Promise.all(runners.map((runner) => runner.stop(graceMs)));
    },
  };
}
