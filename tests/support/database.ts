import { rmSync } from "node:fs";
import { afterAll, beforeAll } from "vitest";
import { closeDatabase } from "@/lib/platform/database/client";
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
