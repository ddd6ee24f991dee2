import { pathToFileURL } from "node:url";
import { dataFile } from "@/lib/platform/data-folder";

/** The file: URL of the configured data folder's database. */
export function databaseUrl(): string {
  return pathToFileURL(dataFile("quotegate.db")).href;
}
