import type { Progress } from "@/lib/models/run";
import { database } from "@/lib/platform/database/client";
import { log } from "@/lib/platform/log";

/** No page asks more often than this. */
const PAUSE_MS = 250;

/** Stores the latest of however many reports come, without making the work wait. */
export class ProgressWriter {
  private latest: Progress | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly run: { id: string; jobId: string }) {}

  readonly report = (progress: Progress): void => {
    this.latest = progress;
    this.timer ??= setTimeout(() => void this.flush(), PAUSE_MS);
  };

  async flush(): Promise<void> {
    const { latest } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.latest = undefined;
    if (!latest) return;
    const data = { step: latest.step, stepDone: latest.done, stepTotal: latest.total };
    try {
      await database().run.updateMany({ where: this.run, data });
    } catch (err) {
      log.warn({ err, runId: this.run.id }, "A run's progress was not stored");
    }
  }
}
