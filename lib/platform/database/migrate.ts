import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "libsql";
import { config } from "@/lib/platform/config";
import { messageOf } from "@/lib/platform/errors";
import { sha256 } from "@/lib/text/hash";
import { InputError } from "@/lib/text/input-error";
import { copyDatabase } from "./copy";
import { databaseUrl } from "./location";
import { BUSY_TIMEOUT_MS } from "./sqlite-adapter";

interface AppliedMigration {
  name: string;
  checksum: string;
}

interface Migration extends AppliedMigration {
  sql: string;
}

const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS "_migrations" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "checksum" TEXT NOT NULL,
    "appliedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
  )`;

function migrationsFolder(): string {
  return path.join(config().appRoot, "prisma", "migrations", "sqlite");
}

function readMigrations(folder: string): Migration[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(".sql"));
  return files.sort().map((file) => {
    // Git on Windows may change the line ends, which is no edit.
    const sql = readFileSync(path.join(folder, file), "utf8").replaceAll("\r\n", "\n");
    return { name: path.basename(file, ".sql"), checksum: sha256(sql), sql };
  });
}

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

/** Refuses a database whose history is not the beginning of this release's. */
function pendingMigrations(
  history: AppliedMigration[],
  known: Migration[],
  file: string,
): Migration[] {
  for (const { name, checksum } of history) {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) {
      throw new InputError(
        `${file} comes from a newer release of Quotegate (it has the migration ${name}), ` +
          "so it was left as it is. Upgrade Quotegate to open it.",
      );
    }
    if (migration.checksum !== checksum) {
      throw new InputError(
        `The migration ${name} was edited after it was applied to ${file}. ` +
          "Restore the migration, or start on a new folder with --data.",
      );
    }
  }
  return known.filter(({ name }) => !history.some((applied) => applied.name === name));
}

/** Refuses a database that is not ours, or that this release could not bring up to date. */
export function requireOpenable(connection: Sqlite.Database, file: string): void {
  const history = readHistory(connection);
  if (history.length === 0) throw new InputError(`${file} is not a Quotegate database.`);
  pendingMigrations(history, readMigrations(migrationsFolder()), file);
}

/** An upgrade that succeeds may still be regretted, and the earlier release opens only this copy. */
function backUpBefore({ name }: Migration, connection: Sqlite.Database, file: string): void {
  const time = new Date().toISOString().replace(/[:.]/g, "-");
  const copy = `before-${name}-${time}-${process.pid}.db`;
  copyDatabase(connection, path.join(path.dirname(file), "backups", copy));
}

function apply(connection: Sqlite.Database, { name, checksum, sql }: Migration): void {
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
    if (next !== known[0]) backUpBefore(next, connection, file);
    // SQLite alters a table by copying it and dropping the old one, and with foreign keys on the
    // drop deletes the table's children. This setting does nothing once a transaction has begun.
    connection.exec("PRAGMA foreign_keys = OFF");

    connection.exec("BEGIN IMMEDIATE");
    // Another process may have migrated while this one waited for the lock.
    const pending = findPending();
    for (const migration of pending) apply(connection, migration);
    connection.exec("COMMIT");
    return pending.map(({ name }) => name);
  } finally {
    if (connection.inTransaction) connection.exec("ROLLBACK");
    connection.close();
  }
}
