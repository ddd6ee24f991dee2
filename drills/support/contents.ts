// Reads a database's file directly, so that no check rests on the server's own word.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import Sqlite from "libsql";

export function rowsOf(connection: Sqlite.Database, query: string): unknown[][] {
  return connection.prepare(query).raw().all() as unknown[][];
}

export function columnOf(connection: Sqlite.Database, query: string): string[] {
  return rowsOf(connection, query).map(([value]) => String(value));
}

/**
 * Works on a copy of a database that nobody is writing. Opening the file itself would recover its
 * log, which is the next server's to do.
 */
export async function onCopyOf<Result>(
  file: string,
  work: (connection: Sqlite.Database, copy: string) => Result | Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(path.join(tmpdir(), "quotegate-drill-copy-"));
  const copy = path.join(folder, "copy.db");
  for (const ending of ["", "-wal", "-journal"]) {
    if (existsSync(file + ending)) copyFileSync(file + ending, copy + ending);
  }
  const connection = new Sqlite(copy);
  try {
    return await work(connection, copy);
  } finally {
    connection.close();
    rmSync(folder, { recursive: true });
  }
}

function digestOf(connection: Sqlite.Database, table: string): string {
  const columns = columnOf(connection, `SELECT name FROM pragma_table_info('${table}')`)
    // The one value that differs between two runs of the same migration.
    .filter((name) => name !== "appliedAt")
    .map((name) => `quote("${name}")`);
  const rows = columnOf(connection, `SELECT ${columns.join(" || ',' || ")} FROM "${table}"`);
  const hash = createHash("sha256");
  for (const row of rows.sort()) hash.update(`${row}\n`);
  return `${rows.length} rows, ${hash.digest("hex")}`;
}

/** A digest of every value in each table, and of the tables, indexes and triggers themselves. */
export function contentsOf(file: string): Promise<Record<string, string>> {
  return onCopyOf(file, (connection) => {
    const tables = columnOf(connection, "SELECT name FROM sqlite_schema WHERE type = 'table'");
    const schema = columnOf(connection, "SELECT sql FROM sqlite_schema ORDER BY name");
    return {
      schema: createHash("sha256").update(schema.join("\n")).digest("hex"),
      ...Object.fromEntries(tables.map((table) => [table, digestOf(connection, table)])),
    };
  });
}
