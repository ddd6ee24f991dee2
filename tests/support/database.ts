import { rmSync } from "node:fs";
import { afterAll, beforeAll } from "vitest";
import { closeDatabase, database, type Transaction } from "@/lib/platform/database/client";
import { migrate } from "@/lib/platform/database/migrate";
import { makeDataFolder } from "./data-folder";

/** Points `database()` and `masterSecret()` at a fresh, migrated data folder for one test file. */
export function useTestDatabase({ onDisk = false } = {}): void {
  const outerDataDir = process.env.QUOTEGATE_DATA ?? "";
  let dataDir: string;

  beforeAll(async () => {
    await closeDatabase();
    dataDir = makeDataFolder({ onDisk });
    process.env.QUOTEGATE_DATA = dataDir;
    migrate();
  });

  afterAll(async () => {
    await closeDatabase();
    process.env.QUOTEGATE_DATA = outerDataDir;
    rmSync(dataDir, { recursive: true, force: true });
  });
}

/** Works as the owner of the database's file could: with the triggers taken off, and put back after. */
export async function withoutGuards(work: (tx: Transaction) => Promise<unknown>): Promise<void> {
  await database().$transaction(async (tx) => {
    const triggers = await tx.$queryRaw<{ name: string; sql: string }[]>`
      SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'`;
    for (const { name } of triggers) await tx.$executeRawUnsafe(`DROP TRIGGER "${name}"`);
    await work(tx);
    for (const { sql } of triggers) await tx.$executeRawUnsafe(sql);
  });
}
