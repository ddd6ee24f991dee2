// One connection to SQLite, with the statements that it has compiled. Everything here is synchronous.
import Sqlite from "libsql";
import { LRUCache } from "lru-cache";
import { codeOf } from "@/lib/platform/errors";
import { columnsOf, type Columns } from "./values";

/**
 * `secure_delete` zeroes what is deleted, so that a purged source cannot be read from the file. The
 * cache is of 16 MB, since SQLite's own 2 MB would not hold the indexes of one large list. The
 * same few pages change with every write, so a checkpoint every 16 MB copies little more than one every 4.
 */
const SETTINGS = `
  PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -16000;
  PRAGMA wal_autocheckpoint = 4000;`;

/** In characters of SQL. A statement with a long list of values is seldom seen again. */
const KEPT = { maxSize: 1_000_000, maxEntrySize: 12_000 };

interface Compiled {
  statement: Sqlite.Statement;
  columns: Columns;
}

export interface Outcome {
  columns: Columns;
  rows: unknown[][];
  changedRows: number;
}

export class Connection {
  private opened: Sqlite.Database | undefined;
  private isClosed = false;
  private readonly statements = new LRUCache<string, Compiled>({
    ...KEPT,
    sizeCalculation: (_compiled, sql) => sql.length + 1,
  });

  constructor(
    private readonly file: string,
    private readonly busyTimeoutMs: number,
  ) {}

  run(sql: string, values: unknown[] = []): Outcome {
    const { statement, columns } = this.statements.get(sql) ?? this.compile(sql);
    try {
      if (columns.names.length === 0) {
        return { columns, rows: [], changedRows: statement.run(values).changes };
      }
      return { columns, rows: statement.all(values) as unknown[][], changedRows: 0 };
    } catch (error) {
      // libsql leaves a statement that failed unfinished. If that one met a lock, the connection
      // from then on acknowledges writes and never commits them.
      this.statements.delete(sql);
      if (codeOf(error)?.startsWith("SQLITE_BUSY")) this.drop();
      throw error;
    }
  }

  runScript(script: string): void {
    this.database().exec(script);
  }

  /**
   * Takes the write lock now, since a transaction that reads first fails if another process writes
   * in between. It does not wait for the lock, which would stop the whole server.
   */
  begin(): void {
    try {
      this.runScript("PRAGMA busy_timeout = 0; BEGIN IMMEDIATE");
    } finally {
      this.opened?.exec(`PRAGMA busy_timeout = ${this.busyTimeoutMs}`);
    }
  }

  /** Content if nothing is open, since some faults make SQLite roll back by itself. */
  rollBack(): void {
    if (this.opened?.inTransaction) this.opened.exec("ROLLBACK");
  }

  close(): void {
    this.isClosed = true;
    this.drop();
  }

  private drop(): void {
    this.statements.clear();
    this.opened?.close();
    this.opened = undefined;
  }

  private database(): Sqlite.Database {
    if (this.opened) return this.opened;
    // A write may still be waiting for a lock when the server stops.
    if (this.isClosed) throw new Error("The database has been closed.");
    const database = new Sqlite(this.file, { timeout: this.busyTimeoutMs });
    try {
      database.exec(SETTINGS);
    } catch (error) {
      database.close();
      throw error;
    }
    return (this.opened = database);
  }

  private compile(sql: string): Compiled {
    const statement = this.database().prepare(sql);
    const columns = columnsOf(statement.columns());
    const compiled = { statement: columns.names.length > 0 ? statement.raw() : statement, columns };
    this.statements.set(sql, compiled);
    return compiled;
  }
}
