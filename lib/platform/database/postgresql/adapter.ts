// Prisma's PostgreSQL adapter, made to answer as SQLite does, so that no use case tells them apart.
import { PrismaPg } from "@prisma/adapter-pg";
import type { SqlQueryable, Transaction } from "@prisma/driver-adapter-utils";
import PQueue from "p-queue";
import { intercept, type Around } from "../intercept";
import { connectionSettings } from "./connection";
import { throwInWords } from "./faults";
import { asOnSqlite } from "./statements";

const POOL = {
  max: 10,
  /** Also how long a statement waits for a free connection. */
  connectionTimeoutMillis: 30_000,
  lock_timeout: 30_000,
  /** A server that hangs or is cut off must not keep a project locked for the others. */
  idle_in_transaction_session_timeout: 60_000,
};

const translate: Around = (query, send) =>
  send({ ...query, sql: asOnSqlite(query.sql) }).catch(throwInWords);

/** `SELECT *` brings the column that orders rows, which SQLite keeps to itself. */
function hideRowIds<Target extends SqlQueryable>(target: Target): Target {
  const queryRaw = target.queryRaw.bind(target);
  target.queryRaw = async (query) => {
    const result = await queryRaw(query);
    const column = result.columnNames.indexOf("rowid");
    if (column === -1) return result;
    for (const list of [result.columnNames, result.columnTypes, ...result.rows]) {
      list.splice(column, 1);
    }
    return result;
  };
  return target;
}

/**
 * After a failed statement PostgreSQL answers COMMIT by rolling back, with no error, so a swallowed
 * fault would acknowledge a lost write. And a statement that came after the end would commit alone.
 */
function guarded(transaction: Transaction): Transaction {
  let fault: unknown;
  let isOver = false;
  const check: Around = async (query, send) => {
    const { sql } = query;
    if (isOver && sql !== "ROLLBACK") throw new Error("The transaction has already ended.");
    isOver ||= sql === "COMMIT" || sql === "ROLLBACK";
    const result = await translate(query, send).catch((error: unknown) => {
      fault ??= error;
      throw error;
    });
    if (sql === "COMMIT" && fault !== undefined) {
      throw new Error("A statement failed, so nothing was stored.", { cause: fault });
    }
    return result;
  };
  // Prisma asks for a row's relations all at once, and a connection takes one statement at a time.
  const turns = new PQueue({ concurrency: 1 });
  intercept(transaction, (query, send) => turns.add(() => check(query, send)));
  return hideRowIds(transaction);
}

class PostgresqlAdapter extends PrismaPg {
  override async connect(): ReturnType<PrismaPg["connect"]> {
    const adapter = await super.connect();
    const startTransaction = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = (level) => startTransaction(level).then(guarded, throwInWords);
    intercept(adapter, translate);
    return hideRowIds(adapter);
  }
}

export function postgresqlAdapter(url: string): PrismaPg {
  return new PostgresqlAdapter({ ...connectionSettings(url), ...POOL });
}
