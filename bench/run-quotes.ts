import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const PROGRAM = fileURLToPath(new URL("../bin/quotegate.js", import.meta.url));
const MEMORY_REPORTER = fileURLToPath(new URL("report-peak-memory.cjs", import.meta.url));

export interface QuoteFiles {
  source: string;
  bank: string;
}

export interface Outcome {
  quotes: { status: "pass" | "fail"; nearest: object | null }[];
}

/** One whole process of `quotegate quotes --json`, with its output read as a caller would. */
export function runQuotes(files: QuoteFiles): Outcome {
  return JSON.parse(spawnQuotes(files, []).stdout) as Outcome;
}

export function peakMegabytes(files: QuoteFiles): number {
  const { stderr } = spawnQuotes(files, ["--require", MEMORY_REPORTER]);
  return (Number(/peak-kilobytes=(\d+)/.exec(stderr)?.[1]) * 1024) / 1e6;
}

export function startNode(): void {
  spawnSync(process.execPath, ["-e", "0"]);
}

function spawnQuotes(
  { source, bank }: QuoteFiles,
  nodeFlags: string[],
): { stdout: string; stderr: string } {
  const args = [...nodeFlags, PROGRAM, "quotes", source, bank, "--json"];
  const child = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: Infinity });
  // Exit code 1 is expected: half of the quotes fail.
  if (child.status !== 0 && child.status !== 1) throw new Error(child.stderr);
  return child;
}
