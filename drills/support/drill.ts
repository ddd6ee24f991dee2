import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "@/bench/random";
import { messageOf } from "@/lib/platform/errors";

const POLL_MS = 25;
const PATIENCE_SECONDS = 300;

export interface Options {
  seed: number;
  kills: number;
  /** A folder for pictures of what the browser showed. */
  screenshots: string | undefined;
}

/** One run of one drill: what it has found, and what it must clear away. */
export class Drill {
  readonly random: Random;
  failures = 0;
  private readonly cleanUps: (() => unknown)[] = [];

  constructor(readonly options: Options) {
    this.random = new Random(options.seed);
    // The first number is in proportion to the seed, so a small seed always begins near 0.
    this.random.fraction();
  }

  /** The check may return a figure to print. One that fails does not stop those after it. */
  async check(claim: string, work: () => unknown): Promise<void> {
    try {
      const figure = await work();
      console.log(`  pass ${claim}${typeof figure === "string" ? `: ${figure}` : ""}`);
    } catch (error) {
      this.fail(claim, error);
    }
  }

  fail(claim: string, error: unknown): void {
    this.failures += 1;
    console.log(`  FAIL ${claim}: ${messageOf(error).slice(0, 2000)}`);
  }

  /** These run in the reverse of the order that they were asked for. */
  atEnd(cleanUp: () => unknown): void {
    this.cleanUps.push(cleanUp);
  }

  /** On a disk and not in memory, so that a commit takes as long as it does in use. */
  folder(): string {
    const folder = mkdtempSync(path.join(tmpdir(), "quotegate-drill-"));
    this.atEnd(() => rmSync(folder, { recursive: true, force: true }));
    return folder;
  }

  async end(): Promise<void> {
    for (let cleanUp = this.cleanUps.pop(); cleanUp; cleanUp = this.cleanUps.pop()) {
      try {
        await cleanUp();
      } catch (error) {
        this.fail("clearing up", error);
      }
    }
  }
}

/** Resolves with the first answer that is not false, null or undefined. */
export async function until<Answer>(
  what: string,
  ask: () => Answer | Promise<Answer>,
  pollMs = POLL_MS,
): Promise<Exclude<NonNullable<Answer>, false>> {
  const deadline = Date.now() + PATIENCE_SECONDS * 1000;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer as Exclude<NonNullable<Answer>, false>;
    await sleep(pollMs);
  }
  throw new Error(`Waited ${PATIENCE_SECONDS} seconds for ${what}.`);
}

export function secondsSince(start: number): number {
  return Number(((performance.now() - start) / 1000).toFixed(2));
}
