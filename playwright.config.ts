import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/support/chromium.mjs";

// A real server's settings may be in the shell, and no test may reach its database.
delete process.env.DATABASE_URL;
delete process.env.QUOTEGATE_SECRET;
delete process.env.QUOTEGATE_JOBS;

const executablePath = findChromium();

// There is no `webServer` here: a test starts its own, on empty data, with e2e/support/server.ts.
export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    browserName: "chromium",
    viewport: { width: 1440, height: 900 },
    // Recording slows every test. To see why one fails, run it again with `--trace on`.
    trace: "off",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath,
      // A system's own Chromium would otherwise call its maker's services during the tests.
      args: [
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    },
  },
});
