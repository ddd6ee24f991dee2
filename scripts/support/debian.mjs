import { existsSync, readFileSync } from "node:fs";
import { run } from "./run.mjs";

/**
 * Ubuntu has apt too, but its chromium package only points to a snap.
 * @returns {boolean}
 */
export function isRootOnDebian() {
  if (process.getuid?.() !== 0 || !existsSync("/etc/os-release")) return false;
  return /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
}

/**
 * @param {string} name A package's.
 * @returns {void}
 */
export function installOnDebian(name) {
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update"], { env });
  run("apt-get", ["install", "--yes", "--no-install-recommends", name], { env });
}
