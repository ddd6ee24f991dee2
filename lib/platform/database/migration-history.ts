// The migrations that this release has, and which of them a database still needs.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { config } from "@/lib/platform/config";
import { sha256 } from "@/lib/text/hash";
import { InputError } from "@/lib/text/input-error";

export interface AppliedMigration {
  name: string;
  checksum: string;
}

export interface Migration extends AppliedMigration {
  sql: string;
}

export function migrationsFolder(provider: "sqlite" | "postgresql" = "sqlite"): string {
  return path.join(config().appRoot, "prisma", "migrations", provider);
}

export function readMigrations(folder: string): Migration[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(".sql"));
  return files.sort().map((file) => {
    // Git on Windows may change the line ends, which is no edit.
    const sql = readFileSync(path.join(folder, file), "utf8").replaceAll("\r\n", "\n");
    return { name: path.basename(file, ".sql"), checksum: sha256(sql), sql };
  });
}

/** Refuses a database whose history is not the beginning of this release's. */
export function pendingMigrations(
  history: AppliedMigration[],
  known: Migration[],
  databaseName: string,
): Migration[] {
  for (const { name, checksum } of history) {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) {
      throw new InputError(
        `${databaseName} comes from a newer release of Quotegate (it has the migration ${name}), ` +
          "so it was left as it is. Upgrade Quotegate to open it.",
      );
    }
    if (migration.checksum !== checksum) {
      throw new InputError(
        `The migration ${name} was edited after it was applied to ${databaseName}. ` +
          "Restore the migration, or start on a new database.",
      );
    }
  }
  return known.filter(({ name }) => !history.some((applied) => applied.name === name));
}

/** An upgrade that succeeds may still be regretted, and the earlier release opens only this copy. */
export function backupBefore({ name }: Migration, dataDir: string): string {
  const time = new Date().toISOString().replace(/[:.]/g, "-");
  return path.join(dataDir, "backups", `before-${name}-${time}-${process.pid}.db`);
}
