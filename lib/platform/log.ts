import { pino } from "pino";
import { config } from "./config";

/**
 * One line of JSON an event, on standard error: standard output is for what a command prints.
 * Pass an error as `err`, as in `log.error({ err }, "What failed")`, to keep its stack.
 */
export const log = pino(
  {
    level: config().logLevel,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
  },
  process.stderr,
);

// A log on a full disk loses its lines. Unheard, that error would be reported on this same stream,
// fail again, and keep the server from doing anything else.
const shared = globalThis as { quotegateGuardedLog?: unknown };
shared.quotegateGuardedLog ??= process.stderr.on("error", () => undefined);
