import { randomBytes } from "node:crypto";
import { zipSync } from "fflate";
import { Unanswered, type Courier } from "@/drills/support/client";
import { batchFiles, workThrough, type Team } from "@/drills/support/team";
import { CHUNK_BYTES } from "@/lib/platform/files";
import type { Files } from "@/tests/support/upload";

const BATCHES_AT_ONCE = 3;

/** Every third comes as a zip, and every fifth with a picture that is stored in two chunks. */
function filesOfBatch(number: number): Files {
  const files = { ...batchFiles(`A-${number}`), ...batchFiles(`B-${number}`) };
  if (number % 5 === 0) files["picture.png"] = randomBytes(CHUNK_BYTES * 1.1);
  if (number % 3 !== 0) return files;
  const entries = Object.entries(files).map(
    ([name, content]) => [name, Buffer.from(content)] as const,
  );
  return { "batch.zip": zipSync(Object.fromEntries(entries)) };
}

/** People who take batch after batch to its approval, and send again whatever got no answer. */
export class WorkingTeam {
  /** Called as each request leaves, with how long the last of its name took. */
  onRequest: (name: string, usualMs: number) => void = () => undefined;
  /** How many requests of each name were cut off by a kill. */
  readonly cutOff = new Map<string, number>();
  private readonly durations = new Map<string, number>();
  private readonly loops: Promise<void>[];
  private outage: Promise<void> | null = null;
  private fault: Error | undefined;
  private batches = 0;
  private isEnding = false;

  constructor(private readonly team: Team) {
    team.coordinator.courier = this.courier;
    team.reviewer.courier = this.courier;
    this.loops = Array.from({ length: BATCHES_AT_ONCE }, () => this.work());
  }

  /** Holds back every request until the returned function is called. */
  pause(): () => void {
    let resume = (): void => undefined;
    this.outage = new Promise((resolve) => (resume = resolve));
    return () => {
      this.outage = null;
      resume();
    };
  }

  throwIfFailed(): void {
    if (this.fault) throw this.fault;
  }

  /** Finishes the batches in hand. */
  async end(): Promise<void> {
    this.isEnding = true;
    await Promise.all(this.loops);
    this.throwIfFailed();
  }

  private readonly courier: Courier = async (name, send) => {
    for (;;) {
      await this.outage;
      const start = performance.now();
      this.onRequest(name, this.durations.get(name) ?? 0);
      try {
        const answer = await send();
        this.durations.set(name, performance.now() - start);
        return answer;
      } catch (error) {
        if (!(error instanceof Unanswered) || this.outage === null) throw error;
        this.cutOff.set(name, (this.cutOff.get(name) ?? 0) + 1);
      }
    }
  };

  private async work(): Promise<void> {
    try {
      while (!this.isEnding) {
        this.batches += 1;
        await workThrough(this.team, filesOfBatch(this.batches));
      }
    } catch (error) {
      this.fault ??= error as Error;
    }
  }
}
