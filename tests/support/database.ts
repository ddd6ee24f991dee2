import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll } from "vitest";
import { dataFile } from "@/lib/platform/data-folder";
import { closeDatabase, database, type Transaction } from "@/lib/platform/database/client";
import { databaseUrl, isPostgresql } from "@/lib/platform/database/location";
import { migrate } from "@/lib/platform/database/migrate";
import { snapshotInto } from "@/lib/platform/database/postgresql/backup";
import { makeDataFolder } from "./data-folder";
import { createDatabase, dropDatabase, IS_POSTGRESQL } from "./postgresql";

/** Points `database()` at a new, migrated database, and `masterSecret()` at the folder. */
export async function switchDatabase(dataDir: string, onPostgresql = IS_POSTGRESQL): Promise<void> {
  await closeDatabase();
  process.env.QUOTEGATE_DATA = dataDir;
  process.env.DATABASE_URL = onPostgresql ? await createDatabase() : "";
  if (!onPostgresql) migrate();
}

/**
 * Gives one test file a database and a data folder of its own. Under `npm run test:postgresql` the
 * database is PostgreSQL's, unless the file is about SQLite.
 */
export function useTestDatabase({ onDisk = false, sqliteOnly = false } = {}): void {
  const outerDataDir = process.env.QUOTEGATE_DATA ?? "";
  let dataDir: string;

  beforeAll(async () => {
    dataDir = makeDataFolder({ onDisk });
    await switchDatabase(dataDir, IS_POSTGRESQL && !sqliteOnly);
  });

  afterAll(async () => {
    await closeDatabase();
    if (process.env.DATABASE_URL) await dropDatabase(process.env.DATABASE_URL);
    process.env.DATABASE_URL = "";
    process.env.QUOTEGATE_DATA = outerDataDir;
    rmSync(dataDir, { recursive: true, force: true });
  });
}

/** The database as a SQLite file, for a test to read. PostgreSQL's is a copy, as it stands now. */
export async function asSqliteFile(): Promise<string> {
  if (!isPostgresql()) return fileURLToPath(databaseUrl());
  const file = dataFile(`${randomUUID()}.db`);
  await snapshotInto(file, process.env.DATABASE_URL!);
  return file;
}

/** Works as the owner of the database could: with the triggers taken off, and put back after. */
export async function withoutGuards(work: (tx: Transaction) => Promise<unknown>): Promise<void> {
  await database().$transaction(async (tx) => {
    if (isPostgresql()) {
      // This stops foreign keys too, so nothing cascades.
      await tx.$executeRaw`SET LOCAL session_replication_role = replica`;
      await work(tx);
      return;
    }
    const triggers = await tx.$queryRaw<{ name: string; sql: string }[]>`
      SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'`;
    for (const { name } of triggers) await tx.$executeRawUnsafe(`DROP TRIGGER "${name}"`);
    await work(tx);
    for (const { sql } of triggers) await tx.$executeRawUnsafe(sql);
  });
}
