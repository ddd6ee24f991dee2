import { existsSync } from "node:fs";
import path from "node:path";
import { installOnDebian, isRootOnDebian } from "./debian.mjs";
import { runNode, say } from "./run.mjs";

/** The first has no windows to draw, and is the quickest. */
const PROGRAM_NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/**
 * Undefined leaves Playwright to use its own.
 * @returns {string | undefined}
 */
export function findChromium() {
  if (process.env.QUOTEGATE_CHROMIUM) return process.env.QUOTEGATE_CHROMIUM;
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = PROGRAM_NAMES.flatMap((name) => folders.map((at) => path.join(at, name)));
  return candidates.find((candidate) => existsSync(candidate));
}

/** @returns {void} */
export function ensureChromium() {
  const found = findChromium();
  if (found && !existsSync(found)) {
    say(`quotegate: error: QUOTEGATE_CHROMIUM names ${found}, which does not exist.`);
    process.exit(2);
  }
  if (found) return;

  say("Installing Chromium for the browser tests…");
  if (isRootOnDebian()) {
    installOnDebian("chromium-headless-shell");
  } else {
    runNode("node_modules/@playwright/test/cli.js", ["install", "chromium"]);
  }
}
