import assert from "node:assert/strict";
import { secondsSince, type Drill } from "@/drills/support/drill";
import { peakMegabytes, resetPeak } from "@/drills/support/processes";
import { Server } from "@/drills/support/server";
import { batchFiles, setUpTeam, workThrough, type Team } from "@/drills/support/team";

const MOST_MEGABYTES = 600;
const MOST_SECONDS = 10;
const WATCH_MS = 20;

export interface Excess {
  name: string;
  /** What the refusal must say. */
  words: RegExp;
  /** Makes the input, which is not timed. What it returns sends it, and gives what it was told. */
  prepare: (team: Team) => Sending | Promise<Sending>;
  /** For an excess that is many ordinary requests, whose time says nothing of the refusal. */
  isUntimed?: boolean;
}

export type Sending = () => Promise<string>;

/** Kills the process if it passes the cap. Call what it returns to stop, and to learn its peak. */
export function capMemory(pid: number): () => number {
  let peak = 0;
  const look = (): number => (peak = Math.max(peak, peakMegabytes(pid)));
  const watch = setInterval(() => {
    if (look() <= MOST_MEGABYTES) return;
    clearInterval(watch);
    process.kill(pid, "SIGKILL");
  }, WATCH_MS);
  return () => {
    clearInterval(watch);
    return look();
  };
}

export function judge(
  { words, isUntimed }: Pick<Excess, "words" | "isUntimed">,
  told: string,
  { seconds, megabytes }: { seconds: number; megabytes: number },
): string {
  assert(megabytes <= MOST_MEGABYTES, `It passed ${MOST_MEGABYTES} MB, after ${seconds} s.`);
  assert(words.test(told), `The answer was: ${told.slice(0, 300)}`);
  assert(told.length < 10_000, `The answer has ${told.length} characters.`);
  assert(isUntimed ?? seconds <= MOST_SECONDS, `It took ${seconds} s.`);
  return `${seconds} s, ${megabytes} MB`;
}

/** Sends them to one server in turn, so what one leaves in memory counts against the next. */
export async function sendEach(drill: Drill, excesses: Excess[]): Promise<void> {
  const server = await Server.start(drill);
  const team = await setUpTeam(server);
  await workThrough(team, batchFiles("A"));
  for (const excess of excesses) {
    await drill.check(excess.name, async () => {
      const send = await excess.prepare(team);
      resetPeak(server.webPid);
      const peak = capMemory(server.webPid);
      const start = performance.now();
      const told = await send().catch(String);
      const megabytes = peak();
      const seconds = secondsSince(start);
      if (megabytes > MOST_MEGABYTES) {
        await server.kill();
        await server.start();
      }
      return judge(excess, told, { seconds, megabytes });
    });
  }
  await drill.check("work goes on after them", async () => {
    await workThrough(team, batchFiles("B"));
  });
  await server.kill();
}
