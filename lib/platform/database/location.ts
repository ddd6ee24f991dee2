import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { config } from "@/lib/platform/config";
import { dataFile } from "@/lib/platform/data-folder";
import { InputError } from "@/lib/text/input-error";

export const DATABASE_FILE = "quotegate.db";

/** The file: URL of the configured data folder's database. */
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
