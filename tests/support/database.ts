import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll } from "vitest";
import { closeDatabase } from "@/lib/platform/database/client";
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
