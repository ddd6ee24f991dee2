// SQLite runs one transaction at a time. PostgreSQL runs them side by side, so one that reads and
// then decides takes a lock first. A project's writes lock its row; these are for everything else.
import { database, type Transaction } from "./client";
import { isPostgresql } from "./location";
import { inLine } from "./waiting-line";

/** Holds the name, across all servers, until the transaction ends. */
export async function lock(tx: Transaction, name: string): Promise<void> {
  if (!isPostgresql()) return;
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
}

/** A transaction that never overlaps another of the same name. */
export function lockedTransaction<Result>(
  name: string,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return inLine(name, () =>
    database().$transaction(async (tx) => {
      await lock(tx, name);
      return work(tx);
    }),
  );
}
