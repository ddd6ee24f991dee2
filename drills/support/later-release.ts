import { cpSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { config } from "@/lib/platform/config";
import type { Drill } from "./drill";

/** They rebuild a table that others refer to, as SQLite must to alter one, and write for a while. */
const MIGRATIONS = {
  "9001_rebuild": `
    CREATE TABLE "new_StoredFile" (
      "id" TEXT NOT NULL PRIMARY KEY, "projectId" TEXT NOT NULL REFERENCES "Project" ON DELETE CASCADE,
      "sha256" TEXT NOT NULL, "size" INTEGER NOT NULL, "publishedAt" DATETIME,
      "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP, "mediaType" TEXT);
    INSERT INTO "new_StoredFile"
      SELECT "id", "projectId", "sha256", "size", "publishedAt", "createdAt", NULL FROM "StoredFile";
    DROP TABLE "StoredFile";
    ALTER TABLE "new_StoredFile" RENAME TO "StoredFile";`,
  "9002_fill": `
    CREATE TABLE "Filler" AS
      WITH RECURSIVE counter(number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM counter LIMIT 30000)
      SELECT number, printf('%0200d', number) AS text FROM counter;
    UPDATE "Project" SET "name" = "name" || ' (migrated)';`,
};

/** The variables that make this build a later release: the same code, with two more migrations. */
export function laterRelease(drill: Drill): Record<string, string> {
  const { appRoot } = config();
  const root = drill.folder();
  for (const name of readdirSync(appRoot)) {
    const [from, to] = [path.join(appRoot, name), path.join(root, name)];
    if (name === "prisma") cpSync(from, to, { recursive: true });
    else symlinkSync(from, to);
  }
  for (const [name, sql] of Object.entries(MIGRATIONS)) {
    writeFileSync(path.join(root, "prisma", "migrations", "sqlite", `${name}.sql`), sql);
  }
  return { QUOTEGATE_APP_ROOT: root };
}
