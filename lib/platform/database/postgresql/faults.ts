import { messageOf } from "@/lib/platform/errors";
import { Outage, type OutageKind } from "@/lib/platform/outage";
import { InputError } from "@/lib/text/input-error";

/** By PostgreSQL's codes. SQLite has neither limit. */
const PAST_A_LIMIT: Record<string, string> = {
  "54000":
    "An id, a title or a path is too long for the database to index. Keep it under 600 characters.",
  "22003": "A number is too large for the database.",
};

/** PostgreSQL's codes, then the names that Prisma's adapter and the words that the driver give. */
const OUTAGES: [RegExp, OutageKind][] = [
  [/^53100$/, "disk-full"],
  [/^55P03$/, "locked"],
  [/^(08...|53300|57P0[1-3])$/, "unreachable"],
  [/^(DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/, "unreachable"],
  [/^(Connection terminated|Client has encountered a connection error)/, "unreachable"],
];

function codeIn(error: unknown): string {
  const cause = error instanceof Error ? error.cause : undefined;
  const { originalCode, kind } = (cause ?? {}) as { originalCode?: string; kind?: string };
  return originalCode ?? kind ?? messageOf(error);
}

/** Throws what a person should be told of an error of the adapter's, or else the error itself. */
export function throwInWords(error: unknown): never {
  const code = codeIn(error);
  const limit = PAST_A_LIMIT[code];
  if (limit !== undefined) throw new InputError(limit);
  const outage = OUTAGES.find(([pattern]) => pattern.test(code));
  throw outage ? new Outage(outage[1], error) : error;
}
