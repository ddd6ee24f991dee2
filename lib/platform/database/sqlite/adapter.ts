// Prisma's stock SQLite adapters lose writes, as lost-writes.test.ts shows. This one gives the whole
// process one connection, and whoever holds a transaction has it alone.
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type {
  ConnectionInfo,
  SqlDriverAdapter,
  SqlDriverAdapterFactory,
  SqlQuery,
  SqlResultSet,
  Transaction,
} from "@prisma/driver-adapter-utils";
import { codeOf } from "@/lib/platform/errors";
import { Connection, type Outcome } from "./connection";
import { forPrisma } from "./errors";
import { Turns } from "./turns";
import { toResultSet, toStoredValue } from "./values";

/** How long a write waits for another process to finish its own. */
export const BUSY_TIMEOUT_MS = 10_000;
const LOCK_POLL_MS = 20;

const ONLY_READS = /^\s*(SELECT|WITH)\b/i;
const ABOUT = { provider: "sqlite", adapterName: "quotegate-sqlite" } as const;

function runOn(connection: Connection, { sql, args, argTypes }: SqlQuery): Outcome {
  const values = args.map((value, at) => toStoredValue(value, argTypes[at]));
  return connection.run(sql, values);
}

abstract class Queryable {
  readonly provider = ABOUT.provider;
  readonly adapterName = ABOUT.adapterName;

  async queryRaw(query: SqlQuery): Promise<SqlResultSet> {
    const { columns, rows } = await this.run(query);
    return toResultSet(columns, rows);
  }

  async executeRaw(query: SqlQuery): Promise<number> {
    return (await this.run(query)).changedRows;
  }

  protected abstract run(query: SqlQuery): Outcome | Promise<Outcome>;
}

class OpenTransaction extends Queryable implements Transaction {
  /** Prisma then calls `commit` and `rollback`, and sends neither as a statement. */
  readonly options = { usePhantomQuery: true };
  /** The connection is shared, so a statement let through after the end would commit alone. */
  private isOver = false;

  constructor(
    private readonly connection: Connection,
    private readonly turns: Turns,
  ) {
    super();
  }

  async commit(): Promise<void> {
    try {
      await this.executeRaw({ sql: "COMMIT", args: [], argTypes: [] });
    } finally {
      // A refused commit leaves the transaction open.
      this.end();
    }
  }

  rollback(): Promise<void> {
    this.end();
    return Promise.resolve();
  }

  protected run(query: SqlQuery): Outcome {
    if (this.isOver) throw new Error("The transaction has already ended.");
    try {
      return runOn(this.connection, query);
    } catch (error) {
      // A broken constraint undoes one statement. Other faults, such as a full disk, may make
      // SQLite undo the whole transaction without saying so.
      if (!codeOf(error)?.startsWith("SQLITE_CONSTRAINT")) this.end();
      throw forPrisma(error);
    }
  }

  private end(): void {
    if (this.isOver) return;
    this.isOver = true;
    try {
      this.connection.rollBack();
    } finally {
      this.turns.passOn();
    }
  }
}

class Adapter extends Queryable implements SqlDriverAdapter {
  private readonly connection: Connection;
  private readonly turns = new Turns();

  constructor(
    file: string,
    private readonly busyTimeoutMs: number,
  ) {
    super();
    this.connection = new Connection(file, busyTimeoutMs);
  }

  async startTransaction(): Promise<Transaction> {
    await this.takeTurnFor(() => this.connection.begin());
    return new OpenTransaction(this.connection, this.turns);
  }

  async executeScript(script: string): Promise<void> {
    await this.takeTurnFor(() => this.connection.runScript(script));
    this.turns.passOn();
  }

  /** Left untold, Prisma assumes an old SQLite's limit of 999 values in a query. */
  getConnectionInfo(): ConnectionInfo {
    return { maxBindValues: 32_766, supportsRelationJoins: false };
  }

  dispose(): Promise<void> {
    this.connection.close();
    return Promise.resolve();
  }

  protected async run(query: SqlQuery): Promise<Outcome> {
    const outcome = await this.takeTurnFor(() => {
      // Only to learn whether the lock is free: some statements cannot run in a transaction.
      if (!ONLY_READS.test(query.sql)) {
        this.connection.begin();
        this.connection.rollBack();
      }
      return runOn(this.connection, query);
    });
    this.turns.passOn();
    return outcome;
  }

  /**
   * The caller has the turn once this succeeds. It tries again while another process has the lock,
   * and between tries the connection is free for reads.
   */
  private async takeTurnFor<Result>(attempt: () => Result): Promise<Result> {
    const deadline = performance.now() + this.busyTimeoutMs;
    for (;;) {
      await this.turns.take();
      try {
        return attempt();
      } catch (error) {
        this.turns.passOn();
        const isLocked = codeOf(error)?.startsWith("SQLITE_BUSY");
        if (!isLocked || performance.now() > deadline) throw forPrisma(error);
      }
      await sleep(Math.random() * LOCK_POLL_MS);
    }
  }
}

export function sqliteAdapter(
  url: string,
  busyTimeoutMs = BUSY_TIMEOUT_MS,
): SqlDriverAdapterFactory {
  const connect = (): Promise<SqlDriverAdapter> => {
    return Promise.resolve(new Adapter(fileURLToPath(url), busyTimeoutMs));
  };
  return { ...ABOUT, connect };
}
