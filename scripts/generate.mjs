// npm run generate: writes the database client from prisma/schema.prisma.
// With --if-stale it leaves a current client alone, since rewriting one restarts what watches it.
import { statSync } from "node:fs";
import path from "node:path";
import { ROOT, runNode } from "./support/run.mjs";

/**
 * @param {string} file
 * @returns {number}
 */
function changedAt(file) {
  return statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

const isCurrent = changedAt("lib/platform/generated/client.ts") > changedAt("prisma/schema.prisma");

if (!(isCurrent && process.argv.includes("--if-stale"))) {
  // Prisma downloads its native engine unless it is told where one is, and closed networks refuse
  // the download. Generating never runs that engine, so any existing file will do.
  const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
  runNode("node_modules/prisma/build/index.js", ["generate", "--no-hints"], { env });
}
