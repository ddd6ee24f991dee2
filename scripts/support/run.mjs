// The scripts in this folder run before anything is installed, so they use Node's own modules only.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Neither Next nor Prisma may report home from someone else's machine. */
export const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" };

/**
 * Progress goes to standard error, so that standard output holds only what the product prints.
 * @param {string} message
 * @returns {void}
 */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/**
 * @typedef {object} RunOptions
 * @property {Record<string, string>} [env]
 * @property {boolean} [shell]
 * @property {boolean} [printsResults] Its output is no mere progress, and keeps standard output.
 * @property {boolean} [isQuiet] Its output is shown only if it fails.
 */

/**
 * Runs a program in the project's folder, and ends this script if the program fails.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {void}
 */
export function run(program, args, options = {}) {
  const { env = {}, shell = false, printsResults = false, isQuiet = false } = options;
  const shown = [printsResults ? process.stdout : process.stderr, process.stderr];
  const { status, error, output } = spawnSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...NO_TELEMETRY, ...env },
    stdio: isQuiet ? ["ignore", "pipe", "pipe"] : ["ignore", ...shown],
    maxBuffer: Infinity,
    shell,
  });
  if (status === 0) return;
  if (isQuiet) say(output?.join("") ?? "");
  say(`quotegate: this step failed: ${[program, ...args].join(" ")}`);
  if (error) say(error.message);
  process.exit(status ?? 1);
}

/**
 * @param {string} script A path from the project's folder.
 * @param {string[]} [args]
 * @param {RunOptions} [options]
 * @returns {void}
 */
export function runNode(script, args = [], options = {}) {
  run(process.execPath, [script, ...args], options);
}
