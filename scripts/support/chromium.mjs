import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { run, runNode, say } from "./run.mjs";

const PROGRAM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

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

/** Ubuntu has apt too, but its chromium package only points to a snap. */
function isRootOnDebian() {
  if (process.getuid?.() !== 0 || !existsSync("/etc/os-release")) return false;
  return /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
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
    const env = { DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["update"], { env });
    run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium"], { env });
  } else {
    runNode("node_modules/@playwright/test/cli.js", ["install", "chromium"]);
  }
}
