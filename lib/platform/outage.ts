import { codeOf } from "./errors";

const TELL = "If it goes on, tell whoever runs this Quotegate.";

const MESSAGES = {
  "disk-full":
    "The server’s disk is full, so this was not saved. Try again once whoever runs this Quotegate has made room.",
  "disk-failed": `The server’s disk failed to read or write, and may be over its quota. Try again. ${TELL}`,
  locked: `Another program has the database locked, so this was not saved. Try again. ${TELL}`,
  unreachable: `The server cannot reach its database. Try again in a moment. ${TELL}`,
  worker: `The server’s checker stopped twice while it worked on this. Try again. ${TELL}`,
};

export type OutageKind = keyof typeof MESSAGES;

/** Both doors answer an outage with this status and these headers. */
export const UNAVAILABLE = { status: 503, headers: { "Retry-After": "10" } } as const;

/**
 * A fault of the server's that is no fault of the request's, which may well work later. Its message
 * is for a person. It has no `code`, since Prisma would then take it for the driver's and reword it.
 */
export class Outage extends Error {
  override readonly name = "Outage";

  constructor(
    readonly kind: OutageKind,
    cause: unknown,
  ) {
    super(MESSAGES[kind], { cause });
  }
}

/** By name, because Next's bundles each hold their own copy of the class. */
export function isOutage(error: unknown): error is Outage {
  return error instanceof Error && error.name === "Outage";
}

const KINDS_BY_CODE: [RegExp, OutageKind][] = [
  [/^(SQLITE_FULL|ENOSPC)/, "disk-full"],
  [/^(SQLITE_IOERR|EDQUOT|EFBIG)/, "disk-failed"],
  [/^SQLITE_BUSY/, "locked"],
];

/** The outage that an error of SQLite's or the system's stands for, or else the error itself. */
export function explained(error: unknown): unknown {
  const known = KINDS_BY_CODE.find(([pattern]) => pattern.test(codeOf(error) ?? ""));
  return known ? new Outage(known[1], error) : error;
}
