import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT, runNode, say } from "./run.mjs";
import { sourceHash } from "./source-hash.mjs";

const BUILD_DIR = process.env.QUOTEGATE_BUILD_DIR || ".next";
const STANDALONE = path.join(ROOT, BUILD_DIR, "standalone");
const BUNDLES = ["cli/main.js", "quotes/main.cjs", "worker/worker.js"].map((file) =>
  path.join(ROOT, "dist", file),
);
/** Written last, so that a build that was cut short never passes for a whole one. */
const STAMP = path.join(ROOT, BUILD_DIR, "source-hash");

/** Next leaves the static files out of its server, expecting something else to serve them. */
function completeStandaloneServer() {
  for (const folder of ["public", path.join(BUILD_DIR, "static")]) {
    const from = path.join(ROOT, folder);
    if (existsSync(from)) cpSync(from, path.join(STANDALONE, folder), { recursive: true });
  }
  cpSync(path.join(ROOT, "scripts/support/web-entry.mjs"), path.join(STANDALONE, "start.mjs"));
}

/** @returns {void} */
export function build() {
  // Taken first, so that a file edited during the build makes it stale.
  const hash = sourceHash(ROOT);
  rmSync(STAMP, { force: true });
  runNode("scripts/generate.mjs");
  runNode("node_modules/next/dist/bin/next", ["build"], { env: { NODE_ENV: "production" } });
  completeStandaloneServer();
  runNode("scripts/build-cli.mjs");
  writeFileSync(STAMP, hash);
}

/** @returns {void} */
export function ensureBuilt() {
  const parts = [STAMP, STANDALONE, ...BUNDLES];
  const isWhole = parts.every((part) => existsSync(part));
  if (isWhole && readFileSync(STAMP, "utf8") === sourceHash(ROOT)) return;
  say(isWhole ? "The code has changed. Building again…" : "Building…");
  build();
}
