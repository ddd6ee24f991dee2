import { rmSync } from "node:fs";
import { afterAll, beforeAll } from "vitest";
import { closeDatabase, database, type Transaction } from "@/lib/platform/database/client";
import { isPostgresql } from "@/lib/platform/database/location";
import { migrate } from "@/lib/platform/database/migrate";
import { makeDataFolder } from "./data-folder";
import { createDatabase, dropDatabase, IS_POSTGRESQL } from "./postgresql";

/**
 * Points `database()` and `masterSecret()` at a fresh, migrated database and folder for one test
 * file. Under `npm run test:postgresql` the database is PostgreSQL's, unless the file is about SQLite.
 */
export function useTestDatabase({ onDisk = false, sqliteOnly = false } = {}): void {
  const outerDataDir = process.env.QUOTEGATE_DATA ?? "";
  let dataDir: string;
  let url = "";

  beforeAll(async () => {
    await closeDatabase();
    dataDir = makeDataFolder({ onDisk });
    if (IS_POSTGRESQL && !sqliteOnly) url = await createDatabase();
    process.env.QUOTEGATE_DATA = dataDir;
    process.env.DATABASE_URL = url;
    if (!url) migrate();
  });

  afterAll(async () => {
    await closeDatabase();
    process.env.QUOTEGATE_DATA = outerDataDir;
    process.env.DATABASE_URL = "";
    rmSync(dataDir, { recursive: true, force: true });
    if (url) await dropDatabase(url);
  });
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
