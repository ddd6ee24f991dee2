// Takes the place of libsql's own client, which compiles every statement anew and builds each row
// twice. That took longer than running the statements did.
import { fileURLToPath } from "node:url";
import { LibsqlError, type Client, type Config, type InStatement } from "@libsql/client";
import Sqlite from "libsql";
import { LRUCache } from "lru-cache";

/** In characters of SQL. A statement with a long list of values is seldom seen again. */
const KEPT = { maxSize: 1_000_000, maxEntrySize: 12_000 };

interface Prepared {
  statement: Sqlite.Statement;
  columns: string[];
  columnTypes: string[];
}

/** As much of a result as Prisma's adapter reads. */
interface Result extends Omit<Prepared, "statement"> {
  rows: unknown[][];
  rowsAffected: number;
}

function toSql(value: unknown): unknown {
  if (typeof value === "boolean") return value ? 1 : 0;
  if (value instanceof ArrayBuffer) return Buffer.from(value);
  if (value === undefined || (typeof value === "number" && !Number.isFinite(value))) {
    throw new RangeError(`The database cannot store ${String(value)}.`);
  }
  return value;
}

/** The adapter knows bytes by their ArrayBuffer, and libsql gives each value one of its own. */
function withBytesUnwrapped(row: unknown[]): unknown[] {
  for (let at = 0; at < row.length; at++) {
    const value = row[at];
    if (value instanceof Uint8Array) row[at] = value.buffer;
  }
  return row;
}

/** Its `code` is the general one, such as SQLITE_CONSTRAINT for SQLITE_CONSTRAINT_UNIQUE. */
function toClientError(error: unknown): unknown {
  if (!(error instanceof Sqlite.SqliteError)) return error;
  const { message, code, rawCode } = error;
  return new LibsqlError(message, code.split("_", 2).join("_"), code, rawCode, error);
}

class StatementKeeper {
  private connection: Sqlite.Database;
  private readonly statements = new LRUCache<string, Prepared>({
    ...KEPT,
    sizeCalculation: (_prepared, sql) => sql.length + 1,
  });

  constructor(private readonly config: Config) {
    this.connection = this.open();
  }

  execute(given: InStatement): Promise<Result> {
    const { sql, args = [] } = typeof given === "string" ? { sql: given } : given;
    return this.attempt(() => {
      const values = Object.values(args).map(toSql);
      const prepared = this.statements.get(sql) ?? this.prepare(sql);
      const { statement, columns, columnTypes } = prepared;
      try {
        if (columns.length === 0) {
          return { columns, columnTypes, rows: [], rowsAffected: statement.run(values).changes };
        }
        const rows = (statement.all(values) as unknown[][]).map(withBytesUnwrapped);
        return { columns, columnTypes, rows, rowsAffected: 0 };
      } catch (error) {
        // One that was left unfinished must not be used again.
        this.statements.delete(sql);
        throw error;
      }
    });
  }

  /** Like libsql's own, it rolls back whatever transaction is open when it ends. */
  executeMultiple(script: string): Promise<void> {
    return this.attempt(() => {
      try {
        this.connection.exec(script);
      } finally {
        if (this.connection.inTransaction) this.connection.exec("ROLLBACK");
      }
    });
  }

  reconnect(): Promise<void> {
    return this.attempt(() => {
      this.close();
      this.connection = this.open();
    });
  }

  close(): void {
    this.statements.clear();
    if (this.connection.open) this.connection.close();
  }

  private open(): Sqlite.Database {
    return new Sqlite(fileURLToPath(this.config.url), { timeout: this.config.timeout });
  }

  private prepare(sql: string): Prepared {
    const statement = this.connection.prepare(sql);
    const described = statement.columns();
    const prepared = {
      statement: described.length > 0 ? statement.raw() : statement,
      columns: described.map(({ name }) => name),
      columnTypes: described.map(({ type }) => type ?? ""),
    };
    this.statements.set(sql, prepared);
    return prepared;
  }

  private attempt<Output>(work: () => Output): Promise<Output> {
    return new Promise((resolve) => {
      try {
        resolve(work());
      } catch (error) {
        throw toClientError(error);
      }
    });
  }
}

/** Only for `sqliteAdapter`, which calls no other method of a client. */
export function statementKeepingClient(config: Config): Client {
  return new StatementKeeper(config) as unknown as Client;
}
