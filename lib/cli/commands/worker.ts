import { once } from "node:events";
import { readArguments } from "@/lib/cli/arguments";
import { EXIT, print, printNotes } from "@/lib/cli/output";
import { closeDatabase } from "@/lib/platform/database/client";
import { describeConfiguredDatabase, isPostgresql } from "@/lib/platform/database/location";
import { prepareDatabase } from "@/lib/platform/database/prepare";
import { startJobRunner } from "@/lib/platform/jobs/runner";
import { checkEnvironment } from "@/lib/server/environment";
import { jobHandlers } from "@/lib/server/jobs";
import { InputError } from "@/lib/text/input-error";

export const help = `Usage: DATABASE_URL=postgres://… quotegate worker [--data DIR]

  --data DIR  The folder with the secret, unless QUOTEGATE_SECRET gives it (default ./data)

Any number may run beside the servers. See docs/postgresql.md.`;

/** Well under the ten seconds after which Docker kills a container that it has asked to stop. */
const STOP_GRACE_MS = 5_000;

async function untilAskedToStop(): Promise<void> {
  // Neither a resting runner nor a listener for signals keeps a process alive.
  const keepAlive = setInterval(() => undefined, STOP_GRACE_MS);
  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  clearInterval(keepAlive);
}

export async function run(args: string[]): Promise<number> {
  const shape = { command: "worker", operands: [], options: { data: "string" } } as const;
  const { data } = readArguments(args, shape).options;
  if (data !== undefined) process.env.QUOTEGATE_DATA = data;
  checkEnvironment(printNotes);
  if (!isPostgresql()) {
    throw new InputError("A worker needs PostgreSQL. Set DATABASE_URL as it is for the servers.");
  }
  try {
    await prepareDatabase();
    const runner = startJobRunner(jobHandlers);
    const askedToStop = untilAskedToStop();
    print(`Taking jobs from ${describeConfiguredDatabase()}`);
    await askedToStop;
    await runner.stop(STOP_GRACE_MS);
  } finally {
    await closeDatabase();
  }
  // A job that was handed back may still be waiting for a thread or a model.
  process.exit(EXIT.clean);
}
