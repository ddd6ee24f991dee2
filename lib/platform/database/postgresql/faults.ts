import { InputError } from "@/lib/text/input-error";

/** By PostgreSQL's codes. SQLite has neither limit. */
const PAST_A_LIMIT: Record<string, string> = {
  "54000":
    "An id, a title or a path is too long for the database to index. Keep it under 600 characters.",
  "22003": "A number is too large for the database.",
};

/** Prisma's adapter keeps the driver's code in the error's cause. */
function codeIn(error: unknown): string {
  const cause = error instanceof Error ? error.cause : undefined;
  const { originalCode } = (cause ?? {}) as { originalCode?: string };
  return originalCode ?? "";
}

/** What a person should be told of an error of the adapter's, or else the error itself. */
export function inWords(error: unknown): unknown {
  const limit = PAST_A_LIMIT[codeIn(error)];
  return limit === undefined ? error : new InputError(limit);
}
