import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll } from "vitest";
import { closeDatabase, database, type Transaction } from "@/lib/platform/database/client";
import { migrate } from "@/lib/platform/database/migrate";

/** Points `database()` and `masterSecret()` at a fresh, migrated data folder for one test file. */
export function useTestDatabase(): void {
  const outerDataDir = process.env.QUOTEGATE_DATA ?? "";
  let dataDir: string;

  beforeAll(async () => {
    await closeDatabase();
    dataDir = mkdtempSync(path.join(tmpdir(), "quotegate-test-"));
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
