import { Piscina } from "piscina";
import { Outage } from "@/lib/platform/outage";
import { InputError } from "@/lib/text/input-error";

const MEGABYTE = 1024 * 1024;
const WATCH_EVERY_MS = 100;
/** Long enough to keep a source's index through a reviewer's pause. */
const IDLE_MS = 10 * 60_000;

/** For short-lived objects. V8 would take four times as much in each thread, for little gain. */
const YOUNG_MEGABYTES = 12;

export interface Caps {
  seconds: number;
  megabytes: number;
}

/** Piscina has no code for this, only these words. */
const EXITED = "worker exited";

function hasDied(error: unknown): boolean {
  return error instanceof Error && error.message.startsWith(EXITED);
}

/** A worker changes nothing outside itself, so its work is safe to give to the next. */
async function onceMoreIfItDies(run: () => Promise<unknown>): Promise<unknown> {
  try {
    return await run();
  } catch (error) {
    if (!hasDied(error)) throw error;
  }
  return run().catch((error: unknown) => {
    throw hasDied(error) ? new Outage("worker", error) : error;
  });
}

/** One thread that takes one message at a time, and is replaced if it overruns a cap. */
export class CappedWorker {
  private readonly thread: Piscina;
  private lastInLine: Promise<unknown> = Promise.resolve();

  constructor(
    filename: string,
    private readonly caps: Caps,
  ) {
    this.thread = new Piscina({
      filename,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      resourceLimits: {
        maxOldGenerationSizeMb: caps.megabytes,
        maxYoungGenerationSizeMb: YOUNG_MEGABYTES,
      },
    });
    // A thread's fault between two messages would otherwise be thrown at the whole server.
    this.thread.on("error", () => undefined);
  }

  /** Time spent waiting for an earlier message does not count against this one. */
  ask(message: unknown, cancel?: AbortSignal): Promise<unknown> {
    return this.inLine(() => this.runCapped(message, cancel));
  }

  /** For work that is short whatever its input, and unsafe to stop. Only the heap is capped. */
  askUninterrupted(message: unknown): Promise<unknown> {
    return this.inLine(() => this.send(message));
  }

  /** Starts the thread, if none is running. It is sent `null`, which it must answer at once. */
  wake(): void {
    // Whatever keeps it from starting will stop its real work too, and be reported then.
    if (this.thread.threads.length === 0) this.askUninterrupted(null).catch(() => undefined);
  }

  stop(): Promise<void> {
    return this.thread.destroy();
  }

  private inLine(run: () => Promise<unknown>): Promise<unknown> {
    const answer = this.lastInLine.then(() => onceMoreIfItDies(run));
    this.lastInLine = answer.catch(() => undefined);
    return answer;
  }

  /** Piscina keeps a message waiting for ever if its thread dies before it is ready. */
  private async send(message: unknown, stop?: AbortSignal): Promise<unknown> {
    const death = new AbortController();
    let notice: NodeJS.Immediate | undefined;
    // A moment later, since a thread that had the message says better why it died.
    const onDeath = (): void => {
      notice = setImmediate(() => death.abort(new Error(`${EXITED} before it was ready`)));
    };
    this.thread.once("workerDestroy", onDeath);
    try {
      const signal = stop ? AbortSignal.any([stop, death.signal]) : death.signal;
      return await this.thread.run(message, { signal });
    } catch (error) {
      throw death.signal.aborted ? death.signal.reason : error;
    } finally {
      clearImmediate(notice);
      this.thread.off("workerDestroy", onDeath);
    }
  }

  private tooLarge(): InputError {
    return new InputError(
      `It needs more than the ${this.caps.megabytes.toLocaleString("en")} MB of memory that one file may use. Split it into smaller files.`,
    );
  }

  private tooSlow(): InputError {
    return new InputError(
      `It took longer than the ${this.caps.seconds} seconds that one file may take. Split it into smaller files.`,
    );
  }

  private async runCapped(message: unknown, cancel?: AbortSignal): Promise<unknown> {
    const overrun = new AbortController();
    const timer = setTimeout(() => overrun.abort(this.tooSlow()), this.caps.seconds * 1000);
    // A thread's own limit covers only its heap, and a file that swells fills buffers outside it.
    const ceiling = process.memoryUsage.rss() + this.caps.megabytes * MEGABYTE;
    const watch = setInterval(() => {
      if (process.memoryUsage.rss() > ceiling) overrun.abort(this.tooLarge());
    }, WATCH_EVERY_MS);

    const signal = cancel ? AbortSignal.any([cancel, overrun.signal]) : overrun.signal;
    try {
      return await this.send(message, signal);
    } catch (error) {
      if (signal.aborted) throw signal.reason;
      const { code } = error as NodeJS.ErrnoException;
      throw code === "ERR_WORKER_OUT_OF_MEMORY" ? this.tooLarge() : error;
    } finally {
      clearTimeout(timer);
      clearInterval(watch);
    }
  }
}
