import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { assembleWeb } from "./assemble-web.mjs";
import { ROOT, runNode, say } from "./run.mjs";
import { sourceHash } from "./source-hash.mjs";

const BUNDLES = [
  "cli/main.js",
  "library/index.js",
  "quotes/main.cjs",
  "web/start.mjs",
  "worker/worker.js",
].map((file) => path.join(ROOT, "dist", file));
/** Written last, so that a build that was cut short never passes for a whole one. */
const STAMP = path.join(ROOT, "dist/source-hash");

/** @returns {void} */
export function build() {
  // Taken first, so that a file edited during the build makes it stale.
  const hash = sourceHash(ROOT);
  rmSync(STAMP, { force: true });
  runNode("scripts/generate.mjs", [], { isQuiet: true });
  runNode("node_modules/next/dist/bin/next", ["build"], {
    env: { NODE_ENV: "production" },
    isQuiet: true,
  });
  assembleWeb();
  runNode("scripts/build-cli.mjs");
  writeFileSync(STAMP, hash);
}

/** @returns {void} */
export function ensureBuilt() {
  const parts = [STAMP, ...BUNDLES];
  const isWhole = parts.every((part) => existsSync(part));
  if (isWhole && readFileSync(STAMP, "utf8") === sourceHash(ROOT)) return;
  say(
    isWhole
      ? "The code or Node has changed. Building again…"
      : "Building, which takes a minute or two…",
  );
  build();
}
