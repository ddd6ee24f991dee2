import { once } from "node:events";
import { readArguments } from "@/lib/cli/arguments";
import { EXIT, print, printNotes } from "@/lib/cli/output";
import { closeDatabase } from "@/lib/platform/database/client";
import {
  describeConfiguredDatabase,
  existingDatabaseFile,
  isPostgresql,
} from "@/lib/platform/database/location";
import { prepareDatabase } from "@/lib/platform/database/prepare";
import { startJobRunner } from "@/lib/platform/jobs/runner";
import { checkEnvironment } from "@/lib/server/environment";
import { jobHandlers } from "@/lib/server/jobs";

export const help = `Usage: quotegate worker [--data DIR]

  --data DIR  The folder for the secret, and for the database unless DATABASE_URL is set (default ./data)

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
  if (!isPostgresql()) existingDatabaseFile();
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
