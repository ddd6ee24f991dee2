// npm run test:postgresql            the database tests and the journey through two servers
// npm run test:postgresql -- FILES   those test files alone
// Either way on a PostgreSQL cluster that is made for the run, and deleted after it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { ensureBuilt } from "./support/build.mjs";
import { ensureChromium } from "./support/chromium.mjs";
import { ensureInstalled } from "./support/install.mjs";
import { startPostgresql } from "./support/postgresql.mjs";
import { NO_TELEMETRY, ROOT } from "./support/run.mjs";

const VITEST = "node_modules/vitest/vitest.mjs";
const PLAYWRIGHT = "node_modules/@playwright/test/cli.js";

/**
 * @param {string[]} given
 * @returns {string[][]}
 */
function stepsFor(given) {
  if (given.some((name) => name.startsWith("e2e/"))) return [[PLAYWRIGHT, "test", ...given]];
  if (given.length > 0) return [[VITEST, "run", ...given]];
  return [
    [VITEST, "related", "--run", "tests/support/postgresql.ts"],
    [PLAYWRIGHT, "test", "e2e/two-servers.spec.ts"],
  ];
}

const given = process.argv.slice(2);
ensureInstalled();
if (given.length === 0) {
  ensureChromium();
  ensureBuilt();
}

const cluster = await startPostgresql();
const settings = {
  NODE_ENV: /** @type {const} */ ("test"),
  TEST_POSTGRESQL_URL: cluster.url,
};
try {
  for (const step of stepsFor(given)) {
    const env = { ...process.env, ...NO_TELEMETRY, ...settings };
    const child = spawn(process.execPath, step, { cwd: ROOT, env, stdio: "inherit" });
    // Passed on, so that this script lives to delete the cluster.
    for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"])) {
      process.on(signal, () => child.kill(signal));
    }
    await once(child, "exit");
    process.exitCode = child.exitCode ?? 1;
    if (process.exitCode !== 0) break;
  }
} finally {
  await cluster.stop();
}
