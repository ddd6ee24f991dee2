// `npm run drill`: breaks a server of its own in each way that docs/faults.md describes.
import { parseArgs } from "node:util";
import { messageOf } from "@/lib/platform/errors";
import { backup } from "./backup";
import { deadModel } from "./dead-model";
import { deadWorker } from "./dead-worker";
import { fullDisk } from "./full-disk";
import { kills } from "./kills";
import { limits } from "./limits";
import { lockedDatabase } from "./locked-database";
import { Drill, secondsSince, type Options } from "./support/drill";

type Steps = (drill: Drill) => Promise<void>;

const DRILLS = new Map<string, Steps>([
  ["kills", kills],
  ["disk", fullDisk],
  ["lock", lockedDatabase],
  ["worker", deadWorker],
  ["model", deadModel],
  ["limits", limits],
  ["backup", backup],
]);

const MOST_MINUTES = 60;
const NAMES = [...DRILLS.keys()];
const USAGE = `Usage: npm run drill -- [${NAMES.join("|")}]… [--seed N] [--kills N] [--screenshots DIR]`;

function wholeNumber(flag: string, given: string, most: number): number {
  if (/^[1-9]\d*$/.test(given) && Number(given) <= most) return Number(given);
  throw new Error(`--${flag} must be a number from 1 to ${most}.`);
}

function readArguments(): { chosen: [string, Steps][]; options: Options } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seed: { type: "string", default: "1" },
      kills: { type: "string", default: "100" },
      screenshots: { type: "string" },
    },
  });
  if (process.platform !== "linux") throw new Error("The drills run on Linux only.");
  const unknown = positionals.find((name) => !DRILLS.has(name));
  if (unknown !== undefined) throw new Error(`There is no drill "${unknown}".`);
  return {
    chosen: [...DRILLS].filter(([name]) => positionals.length === 0 || positionals.includes(name)),
    options: {
      seed: wholeNumber("seed", values.seed, 1_000_000_000),
      kills: wholeNumber("kills", values.kills, 300),
      screenshots: values.screenshots,
    },
  };
}

/** Rejects at Ctrl-C too, so that the servers and the small disk are still cleared away. */
const interrupted = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => interrupted.abort(new Error("It was interrupted.")));
}

function cutShort(): Promise<never> {
  return new Promise((_resolve, reject) => {
    interrupted.signal.addEventListener("abort", () => reject(interrupted.signal.reason as Error));
  });
}

async function failuresOf(name: string, steps: Steps, options: Options): Promise<number> {
  console.log(`${name} (seed ${options.seed})`);
  const start = performance.now();
  const drill = new Drill(options);
  const overrun = new Error(`It took over ${MOST_MINUTES} minutes.`);
  const timer = setTimeout(() => interrupted.abort(overrun), MOST_MINUTES * 60_000);
  await Promise.race([steps(drill), cutShort()]).catch((error: unknown) => {
    drill.fail("the drill ran to its end", error);
  });
  clearTimeout(timer);
  await drill.end();
  console.log(`  ${Math.round(secondsSince(start))} s`);
  return drill.failures;
}

try {
  const { chosen, options } = readArguments();
  let failures = 0;
  for (const [name, steps] of chosen) {
    if (!interrupted.signal.aborted) failures += await failuresOf(name, steps, options);
  }
  console.log(`failures=${failures}`);
  process.exit(failures === 0 ? 0 : 1);
} catch (error) {
  console.error(`${messageOf(error)}\n${USAGE}`);
  process.exit(2);
}
