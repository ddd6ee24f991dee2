import path from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "libsql";
import { messageOf } from "@/lib/platform/errors";
import { InputError } from "@/lib/text/input-error";
import { copyDatabase } from "./copy";
import { databaseUrl } from "./location";
import {
  backupBefore,
  migrationsFolder,
  pendingMigrations,
  readMigrations,
  type AppliedMigration,
  type Migration,
} from "./migration-history";
import { BUSY_TIMEOUT_MS } from "./sqlite/adapter";

const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS "_migrations" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "checksum" TEXT NOT NULL,
    "appliedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
  )`;

export function connect(file: string): Sqlite.Database {
  try {
    const connection = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
    // SQLite does not look at the file until it is asked something.
    connection.exec("SELECT count(*) FROM sqlite_master");
    return connection;
  } catch (error) {
    throw new InputError(
      `Cannot open ${file} (${messageOf(error)}). Check that it is Quotegate's database and ` +
        "that this account may write to it and its folder.",
    );
  }
}

function readHistory(connection: Sqlite.Database): AppliedMigration[] {
  const tables = connection.prepare(`SELECT 1 FROM sqlite_master WHERE name = '_migrations'`).all();
  if (tables.length === 0) return [];
  return connection.prepare(`SELECT name, checksum FROM "_migrations"`).all() as AppliedMigration[];
}

/** Refuses a database that is not ours, or that this release could not bring up to date. */
export function requireOpenable(connection: Sqlite.Database, file: string): void {
  const history = readHistory(connection);
  if (history.length === 0) throw new InputError(`${file} is not a Quotegate database.`);
  pendingMigrations(history, readMigrations(migrationsFolder()), file);
}

export function applyMigration(
  connection: Sqlite.Database,
  { name, checksum, sql }: Migration,
): void {
  connection.exec(CREATE_HISTORY);
  connection.exec(sql);
  if (connection.prepare("PRAGMA foreign_key_check").all().length > 0) {
    throw new Error(`The migration ${name} would leave rows that refer to nothing.`);
  }
  connection
    .prepare(`INSERT INTO "_migrations" (name, checksum) VALUES (?, ?)`)
    .run(name, checksum);
}

/**
 * Brings a database up to this release's schema and returns the names of the migrations it ran.
 * They run in one transaction, so after a fault or a crash the earlier release still opens it.
 */
export function migrate(url = databaseUrl(), folder = migrationsFolder()): string[] {
  const file = fileURLToPath(url);
  const known = readMigrations(folder);
  const connection = connect(file);
  const findPending = (): Migration[] => pendingMigrations(readHistory(connection), known, file);
  try {
    const [next] = findPending();
    // A restored copy has lost this setting, which lets people read while another writes.
    connection.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    if (!next) return [];
    if (next !== known[0]) copyDatabase(connection, backupBefore(next, path.dirname(file)));
    // SQLite alters a table by copying it and dropping the old one, and with foreign keys on the
    // drop deletes the table's children. This setting does nothing once a transaction has begun.
    connection.exec("PRAGMA foreign_keys = OFF");

    connection.exec("BEGIN IMMEDIATE");
    // Another process may have migrated while this one waited for the lock.
    const pending = findPending();
    for (const migration of pending) applyMigration(connection, migration);
    connection.exec("COMMIT");
    return pending.map(({ name }) => name);
  } finally {
    if (connection.inTransaction) connection.exec("ROLLBACK");
    connection.close();
  }
}
