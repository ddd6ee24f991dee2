import { mkdirSync } from "node:fs";
import path from "node:path";
import { InputError } from "@/lib/text/input-error";
import { config } from "./config";
import { messageOf } from "./errors";

/** The path of a file in the data folder. The folder is made if need be, for its owner alone. */
export function dataFile(name: string): string {
  const { dataDir } = config();
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new InputError(
      `Cannot use ${dataDir} as the data folder (${messageOf(error)}). Choose another with --data.`,
    );
  }
  return path.join(/* turbopackIgnore: true */ dataDir, name);
}
