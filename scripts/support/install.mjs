import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { ROOT, run, runNode, say } from "./run.mjs";

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/** Fails early and plainly, where an old Node would fail late with a syntax error. */
function requireSupportedNode() {
  const { engines } = JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8"));
  const oldest = engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) >= 0) return;
  say(`quotegate: error: Quotegate needs Node ${oldest} or later, and this is ${process.version}.`);
  process.exit(2);
}

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};
}

/**
 * Compares the lock with npm's own record of what it installed, so that an `npm install` run by
 * hand counts too.
 * @param {string} root
 * @returns {boolean}
 */
export function isInstalled(root) {
  const wanted = packagesIn(path.join(root, "package-lock.json"));
  const present = packagesIn(path.join(root, "node_modules", ".package-lock.json"));
  return Object.entries(wanted).every(([location, { version, optional }]) => {
    const isTheProject = location === "";
    // Most optional packages are binaries for other systems.
    const isLeftOut = optional && !present[location];
    return isTheProject || isLeftOut || present[location]?.version === version;
  });
}

/** @param {string[]} args */
function runNpm(args) {
  const script = process.env.npm_execpath;
  if (script?.endsWith("npm-cli.js")) runNode(script, args);
  else run("npm", args, { shell: process.platform === "win32" });
}

/** @returns {void} */
export function ensureInstalled() {
  requireSupportedNode();
  if (isInstalled(ROOT)) return;
  say("Installing packages…");
  // `npm ci` would delete what is there, even from under a running server.
  const command = existsSync(path.join(ROOT, "node_modules")) ? ["install", "--no-save"] : ["ci"];
  // The build needs the development packages even under NODE_ENV=production. No package needs its
  // install script, and Prisma's would try to download an engine.
  runNpm([
    ...command,
    "--include=dev",
    "--include=optional",
    "--ignore-scripts",
    "--loglevel=error",
  ]);
}
