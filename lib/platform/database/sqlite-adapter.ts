import { setTimeout as sleep } from "node:timers/promises";
import type { Client, Config, InStatement, ResultSet, Transaction } from "@libsql/client";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { codeOf } from "@/lib/platform/errors";
import { explained, isOutage } from "@/lib/platform/outage";
import { statementKeepingClient } from "./sqlite-statements";

/** How long a write waits for another process to finish its own. */
export const BUSY_TIMEOUT_MS = 10_000;
const LOCK_POLL_MS = 20;

/**
 * `secure_delete` zeroes what is deleted, so that a purged source cannot be read from the file. The
 * cache is of 32 MB, since SQLite's own 2 MB would not hold the indexes of one large list.
 */
const SETTINGS = `
  PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -32000;`;

/**
 * Left untold, Prisma assumes an old SQLite's limit of 999 values in a query, and then cannot load
 * the sorted children of more rows than that.
 */
const CONNECTION_INFO = { maxBindValues: 32_766, supportsRelationJoins: false };

/** All that Prisma's adapter calls on a transaction and on a client. */
type UsedTransaction = Pick<Transaction, "execute" | "commit" | "rollback">;
interface UsedClient extends Pick<Client, "executeMultiple" | "close"> {
  execute(statement: InStatement): Promise<ResultSet>;
  transaction(): Promise<UsedTransaction>;
}

function mayWrite(statement: InStatement): boolean {
  return !/^\s*(SELECT|WITH)\b/i.test(typeof statement === "string" ? statement : statement.sql);
}

/**
 * libsql's own client opens a new connection after each transaction and never closes the old one,
 * which leaks files and forgets the settings. Prisma's adapter holds a mutex for the length of a
 * transaction, so one connection can safely serve everything.
 */
class SingleConnection implements UsedClient {
  private isConfigured = false;
  private isClosed = false;

  constructor(
    private readonly client: Client,
    private readonly busyTimeoutMs: number,
  ) {}

  async execute(statement: InStatement): Promise<ResultSet> {
    // A write may still be waiting for a lock when the server stops.
    if (this.isClosed) throw new Error("The database has been closed.");
    try {
      await this.configure();
      if (mayWrite(statement)) await this.requireUnlocked();
      return await this.run(statement);
    } catch (error) {
      throw explained(error);
    }
  }

  async executeMultiple(script: string): Promise<void> {
    await this.configure();
    await this.client.executeMultiple(script);
  }

  async transaction(): Promise<UsedTransaction> {
    // A deferred transaction that reads and then writes fails at once if another process wrote in
    // between. An immediate one waits its turn.
    await this.execute("BEGIN IMMEDIATE");
    return new OpenTransaction(this.client);
  }

  close(): void {
    this.isClosed = true;
    this.client.close();
  }

  /** SQLite's own wait for a lock would stop the whole server, so `patiently` waits in its place. */
  private async requireUnlocked(): Promise<void> {
    try {
      await this.client.executeMultiple("PRAGMA busy_timeout = 0; BEGIN IMMEDIATE; ROLLBACK");
    } finally {
      await this.client.executeMultiple(`PRAGMA busy_timeout = ${this.busyTimeoutMs}`);
    }
  }

  private async run(statement: InStatement): Promise<ResultSet> {
    try {
      return await this.client.execute(statement);
    } catch (error) {
      // libsql leaves a statement that met a lock unfinished. From then on that connection
      // acknowledges writes and never commits them.
      if (codeOf(error) === "SQLITE_BUSY") await this.reconnect();
      throw error;
    }
  }

  private async configure(): Promise<void> {
    if (this.isConfigured) return;
    await this.client.executeMultiple(SETTINGS);
    this.isConfigured = true;
  }

  private async reconnect(): Promise<void> {
    this.isConfigured = false;
    // It is declared to return nothing, but is asynchronous.
    await (this.client.reconnect as () => Promise<void>).call(this.client);
  }
}

class OpenTransaction implements UsedTransaction {
  /** The connection is shared, so a statement let through after the end would commit alone. */
  private isOver = false;

  constructor(private readonly client: Client) {}

  async execute(statement: InStatement): Promise<ResultSet> {
    if (this.isOver) throw new Error("The transaction has already ended.");
    try {
      return await this.client.execute(statement);
    } catch (error) {
      // A broken constraint undoes one statement. Other faults, such as a full disk, may make
      // SQLite undo the whole transaction without saying so.
      if (codeOf(error) !== "SQLITE_CONSTRAINT") await this.rollback();
      throw explained(error);
    }
  }

  async commit(): Promise<void> {
    try {
      await this.execute("COMMIT");
      this.isOver = true;
    } catch (error) {
      // A refused commit leaves the transaction open.
      await this.rollback();
      throw error;
    }
  }

  async rollback(): Promise<void> {
    if (this.isOver) return;
    this.isOver = true;
    // An empty script rolls back whatever is open, and unlike ROLLBACK is content if nothing is.
    await this.client.executeMultiple("");
  }
}

/** Tries again while another process has the lock. Between tries the connection is free for reads. */
function patiently<Input, Output>(
  attempt: (input: Input) => Promise<Output>,
  timeoutMs: number,
): (input: Input) => Promise<Output> {
  return async (input) => {
    const deadline = performance.now() + timeoutMs;
    for (;;) {
      try {
        return await attempt(input);
      } catch (error) {
        const isLocked = isOutage(error) && error.kind === "locked";
        if (!isLocked || performance.now() > deadline) throw error;
      }
      await sleep(Math.random() * LOCK_POLL_MS);
    }
  };
}

class SingleConnectionAdapter extends PrismaLibSql {
  constructor(
    url: string,
    private readonly busyTimeoutMs: number,
  ) {
    super({ url, timeout: busyTimeoutMs });
  }

  override createClient(config: Config): Client {
    return new SingleConnection(
      statementKeepingClient(config),
      this.busyTimeoutMs,
    ) as UsedClient as Client;
  }

  override async connect(): ReturnType<PrismaLibSql["connect"]> {
    const adapter = await super.connect();
    return Object.assign(adapter, {
      getConnectionInfo: (): typeof CONNECTION_INFO => CONNECTION_INFO,
      queryRaw: patiently(adapter.queryRaw.bind(adapter), this.busyTimeoutMs),
      executeRaw: patiently(adapter.executeRaw.bind(adapter), this.busyTimeoutMs),
      startTransaction: patiently(adapter.startTransaction.bind(adapter), this.busyTimeoutMs),
    });
  }
}

/**
 * Prisma's stock SQLite adapters lose writes. This one leans on the internals of the libsql
 * adapter, so lost-writes.test.ts must pass after any upgrade of either.
 */
export function sqliteAdapter(url: string, busyTimeoutMs = BUSY_TIMEOUT_MS): PrismaLibSql {
  return new SingleConnectionAdapter(url, busyTimeoutMs);
}
