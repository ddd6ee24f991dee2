import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { config } from "@/lib/platform/config";
import { dataFile } from "@/lib/platform/data-folder";
import { InputError } from "@/lib/text/input-error";
import { describeDatabase } from "./postgresql/connection";

export const DATABASE_FILE = "quotegate.db";

/** Asked on every lock, so it does not wait for the whole configuration to be checked again. */
export function isPostgresql(): boolean {
  return Boolean(process.env.DATABASE_URL);
}

/** The file: URL of the configured data folder's SQLite database. */
export function databaseUrl(): string {
  return pathToFileURL(dataFile(DATABASE_FILE)).href;
}

/** For a command that looks after a server: a mistyped folder must not become a new, empty one. */
export function existingDatabaseFile(): string {
  const { dataDir } = config();
  const file = path.join(/* turbopackIgnore: true */ dataDir, DATABASE_FILE);
  if (existsSync(/* turbopackIgnore: true */ file)) return file;
  throw new InputError(`There is no Quotegate data in ${dataDir}. Name its folder with --data.`);
}

/** For messages. It holds no password. */
export function describeConfiguredDatabase(): string {
  const { postgresqlUrl, dataDir } = config();
  return postgresqlUrl === undefined ? dataDir : describeDatabase(postgresqlUrl);
}
