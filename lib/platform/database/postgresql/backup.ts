// A backup of PostgreSQL is a SQLite file like any other, so it needs none of PostgreSQL's own
// programs, and either database can be restored from it.
import type Sqlite from "libsql";
import { InputError } from "@/lib/text/input-error";
import { copyDatabase } from "../copy";
import { applyMigration, connect } from "../migrate";
import { migrationsFolder, pendingMigrations, readMigrations } from "../migration-history";
import { withScratchFile } from "../scratch-file";
import { describeDatabase, withConnection } from "./connection";
import { copyToSqlite, dataTables, readPostgresql } from "./rows";
import { readHistory } from "./tables";

/** Picks a table's rows, or returns undefined to leave the table empty. */
type Choice = (table: string) => string | undefined;

/** Fills a new file with PostgreSQL's rows as they stood at one moment, under the same migrations. */
export async function snapshotInto(
  path: string,
  url: string,
  choose: (file: Sqlite.Database) => Choice = () => () => "TRUE",
): Promise<void> {
  const name = describeDatabase(url);
  const file = connect(path);
  try {
    await withConnection(url, async (connection) => {
      await connection.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
      const history = await readHistory(connection);
      if (history.length === 0) throw new InputError(`${name} holds no Quotegate data.`);
      pendingMigrations(history, readMigrations(migrationsFolder("postgresql")), name);

      file.exec("PRAGMA foreign_keys = OFF; BEGIN");
      const applied = readMigrations(migrationsFolder()).slice(0, history.length);
      for (const migration of applied) applyMigration(file, migration);
      const conditionFor = choose(file);
      for (const table of dataTables(file)) {
        const condition = conditionFor(table.name);
        if (condition)
          await copyToSqlite(readPostgresql(connection, table, condition), file, table);
      }
      file.exec("COMMIT");
    });
  } finally {
    file.close();
  }
}

/** It migrates nothing, so it can be run with a newer release before an upgrade. */
export function backUpPostgresql(url: string, target: string): Promise<void> {
  return withScratchFile(async (path) => {
    await snapshotInto(path, url);
    const file = connect(path);
    try {
      copyDatabase(file, target);
    } finally {
      file.close();
    }
  });
}
