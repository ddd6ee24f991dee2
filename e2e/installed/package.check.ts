// Installs Quotegate as its users do, in a folder outside the checkout, and uses it there.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { startPostgresql } from "@/scripts/support/postgresql.mjs";
import { ROOT } from "@/scripts/support/run.mjs";
import { distillateText } from "@/tests/support/drafts";
import { ferryReport } from "@/tests/support/pdf";
import { withServer, bareTest as test } from "../support/fixtures";
import { doTheMainJob } from "../support/main-job";
import { setUpAdministrator } from "../support/people";
import { startServer } from "../support/server";

const INSTALL_TIMEOUT_MS = 20 * 60_000;

function outputOf(folder: string, program: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: folder,
    encoding: "utf8",
    timeout: INSTALL_TIMEOUT_MS,
    // Left to itself, Prisma's install script would try to download an engine that we never run.
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
  });
  expect(status, `${program} ${args.join(" ")}\n${stdout}\n${stderr}`).toBe(0);
  return stdout.trim();
}

async function whileRunning<Running extends { stop: () => Promise<void> }>(
  running: Running,
  work: (running: Running) => Promise<void>,
): Promise<void> {
  await work(running).finally(running.stop);
}

async function loadExample(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Load the example" }).click();
  await expect(page.getByRole("link", { name: "Open the batch" })).toBeVisible({ timeout: 90_000 });
}

/** What to give `npm install`. The tarball reuses the checkout's build; git builds the last commit anew. */
const ORIGINS: Record<string, (folder: string) => string> = {
  "a tarball": (folder) => {
    return `./${outputOf(ROOT, "npm", "pack", "--silent", "--pack-destination", folder)}`;
  },
  "a git URL": () => {
    return `git+${pathToFileURL(path.resolve(ROOT)).href}#${outputOf(ROOT, "git", "rev-parse", "HEAD")}`;
  },
};

for (const [origin, specifierIn] of Object.entries(ORIGINS)) {
  test.describe(`installed from ${origin}`, () => {
    let folder: string;
    const command = () => path.join(folder, "node_modules/.bin/quotegate");

    test.describe.configure({ mode: "serial" });
    test("npm installs it", () => {
      test.setTimeout(INSTALL_TIMEOUT_MS);
      folder = mkdtempSync(path.join(tmpdir(), "quotegate installed "));
      writeFileSync(path.join(folder, "package.json"), '{ "private": true }');
      const flags = ["--prefer-offline", "--no-audit", "--no-fund"];
      outputOf(folder, "npm", "install", specifierIn(folder), ...flags);
    });
    test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

    const browserTest = withServer(() => ({ cli: command(), cwd: folder }));

    browserTest(
      "it serves the main job, and has its example",
      async ({ page, browser, server }) => {
        await setUpAdministrator(page, server);
        await loadExample(page);
        await doTheMainJob(browser, page);
      },
    );

    test("it migrates and serves PostgreSQL, and starts a worker there", async ({ page }) => {
      await whileRunning(await startPostgresql(), async ({ url }) => {
        const env = { DATABASE_URL: url };
        await whileRunning(
          await startServer({ cli: command(), cwd: folder, env }),
          async (server) => {
            await setUpAdministrator(page, server);
            await loadExample(page);
            await page.close();

            const flags = ["worker", "--data", server.dataDir];
            const worker = spawn(command(), flags, {
              cwd: folder,
              env: { ...process.env, ...env },
            });
            const exited = once(worker, "exit");
            const [said] = await Promise.race([once(worker.stdout, "data"), exited]);
            worker.kill("SIGTERM");
            expect(String(said)).toMatch(/^Taking jobs from postgres:/);
            expect(await exited).toEqual([0, null]);
          },
        );
      });
    });

    test("the import has types, and gives what the command prints", async () => {
      const quotes = [{ text: "The new ramp will be ready by next summer.", locator: "p. 43" }];
      writeFileSync(path.join(folder, "FERRY.pdf"), await ferryReport());
      writeFileSync(path.join(folder, "FERRY.md"), distillateText("FERRY", { quotes }));
      copyFileSync(new URL("consumer.mts", import.meta.url), path.join(folder, "consumer.mts"));
      const compiler = [path.join(ROOT, "node_modules/typescript/bin/tsc"), "consumer.mts"];
      outputOf(folder, "node", ...compiler, "--strict", "--module", "nodenext", "--lib", "es2022");

      const program = `
        import { readFileSync } from "node:fs";
        import * as library from "quotegate";
        import { check } from "./consumer.mjs";
        const { quotes, summary } = await check(readFileSync("FERRY.pdf"), readFileSync("FERRY.md", "utf8"));
        console.log(JSON.stringify({ exports: Object.keys(library), quotes, summary }));`;
      const imported = JSON.parse(outputOf(folder, "node", "--input-type=module", "-e", program));
      const printed = outputOf(
        folder,
        command(),
        "quotes",
        "FERRY.pdf",
        "FERRY.md",
        "--strict",
        "--json",
      );
      expect(imported).toEqual({ exports: ["checkQuotes"], ...JSON.parse(printed) });
      expect(imported.summary).toEqual({ quotes: 1, pass: 1, fail: 0 });
    });

    test("it brings no native code or packages of the machine that built it", () => {
      const dist = path.join(folder, "node_modules/quotegate/dist");
      const files = readdirSync(dist, { recursive: true, encoding: "utf8" });
      expect(files).toContain(path.join("web", "server.js"));
      expect(files.filter((file) => /\.node$|(^|\/)node_modules\//.test(file))).toEqual([]);
    });
  });
}
