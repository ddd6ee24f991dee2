import { pino } from "pino";
import { config } from "./config";

/** JSON lets these through, but a terminal obeys them: they break, reorder or colour a line. */
const OBEYED = /[\u007f-\u009f\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

function escapeObeyed(line: string): string {
  return line.replace(OBEYED, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A bad level must not fail the import: `serve` reports it together with any other bad setting. */
function levelOrDefault(): string {
  try {
    return config().logLevel;
  } catch {
    return "info";
  }
}

/**
 * One line of JSON an event, on standard error: standard output is for what a command prints.
 * Pass an error as `err`, as in `log.error({ err }, "What failed")`, to keep its stack.
 */
export const log = pino(
  {
    level: levelOrDefault(),
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    hooks: { streamWrite: escapeObeyed },
  },
  process.stderr,
);

// A log on a full disk loses its lines. Unheard, that error would be reported on this same stream,
// fail again, and keep the server from doing anything else.
const shared = globalThis as { quotegateGuardedLog?: unknown };
shared.quotegateGuardedLog ??= process.stderr.on("error", () => undefined);
