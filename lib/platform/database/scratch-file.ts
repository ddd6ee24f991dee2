import { mkdtempSync, rmSync } from "node:fs";
import path from "node:path";
import { dataFile } from "@/lib/platform/data-folder";

/** A name for a passing database in the data folder, which is private and has room for one. */
export async function withScratchFile<Result>(
  work: (file: string) => Result | Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(dataFile("moving-"));
  try {
    return await work(path.join(folder, "scratch.db"));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
