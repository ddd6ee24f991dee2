import PQueue from "p-queue";
import { isPostgresql } from "./location";

/** One that holds the lock, and two that are ready for it. */
const AT_THE_LOCK = 3;

/** On globalThis, because each of Next's bundles holds its own copy of this module. */
const shared = globalThis as { quotegateWaitingLines?: Map<string, PQueue> };

/**
 * A transaction that waits for a lock in PostgreSQL holds a connection. The rest wait here, so that
 * one busy project cannot take every connection from readers, other projects and jobs' heartbeats.
 */
export function inLine<Result>(lockName: string, transact: () => Promise<Result>): Promise<Result> {
  if (!isPostgresql()) return transact();
  const lines = (shared.quotegateWaitingLines ??= new Map<string, PQueue>());
  let line = lines.get(lockName);
  if (!line) {
    line = new PQueue({ concurrency: AT_THE_LOCK });
    line.on("idle", () => lines.delete(lockName));
    lines.set(lockName, line);
  }
  return line.add(transact);
}
