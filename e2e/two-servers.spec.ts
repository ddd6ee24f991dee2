import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { withConnection } from "@/lib/platform/database/postgresql/connection";
import { makeDataFolder } from "@/tests/support/data-folder";
import { createEmptyDatabase, IS_POSTGRESQL } from "@/tests/support/postgresql";
import { expect, test as base } from "./support/fixtures";
import { faultlessDistillate, gardenFile, paraphrasedDistillate } from "./support/garden";
import { createProject, inviteColleague, setUpAdministrator, visit } from "./support/people";
import {
  approve,
  confirmSamples,
  decide,
  downloaded,
  exportApproved,
  onTask,
  openTab,
} from "./support/review";
import { CLI, startServer, type TestServer } from "./support/server";
import { choose, openUploadPage } from "./support/upload";

interface Installation {
  env: Record<string, string>;
  servers: TestServer[];
  /** Where the worker and the commands run, which share no disk with the servers. */
  elsewhere: string;
}

const test = base.extend<{ installation: Installation }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  installation: async ({}, use) => {
    const env = {
      DATABASE_URL: await createEmptyDatabase(),
      QUOTEGATE_SECRET: randomBytes(32).toString("hex"),
      QUOTEGATE_JOBS: "off",
    };
    const servers = [await startServer({ env }), await startServer({ env })];
    const elsewhere = makeDataFolder();
    await use({ env, servers, elsewhere });
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(elsewhere, { recursive: true, force: true });
  },
  // The later one printed the link that works.
  server: ({ installation }, use) => use(installation.servers[1]!),
});

test.skip(!IS_POSTGRESQL, "It runs under npm run test:postgresql.");

test("a batch goes from upload to receipt through two servers and a worker", async ({
  page,
  browser,
  installation: { env, servers, elsewhere },
}) => {
  test.slow();
  const [other, first] = servers as [TestServer, TestServer];
  const options = { env: { ...process.env, ...env }, cwd: elsewhere };
  const onOther = (address: string) => address.replace(first.url, other.url);
  const ask = async (sql: string) =>
    (await withConnection(env.DATABASE_URL!, (connection) => connection.query(sql))).rows;

  await setUpAdministrator(page, first);
  const projectId = await createProject(page);
  await openUploadPage(page);
  const files = {
    "GARDEN-01.md": gardenFile("sources/GARDEN-01.md"),
    "GARDEN-01.distillate.md": paraphrasedDistillate(),
  };
  const chosen = Object.entries(files).map(([name, text]) => {
    return { name, mimeType: "text/markdown", buffer: Buffer.from(text) };
  });
  await choose(page, "Choose files", chosen);
  await page.getByRole("button", { name: "Upload 2 files" }).click();
  await page.waitForURL(/\/uploads\/[^/?]+$/);

  // The sign-in holds on the other server, where the upload waits for a worker.
  await visit(page, onOther(page.url()));
  expect(await ask(`SELECT status FROM "Job"`)).toEqual([{ status: "queued" }]);
  const worker = spawn(process.execPath, [CLI, "worker"], {
    ...options,
    stdio: ["ignore", "ignore", "inherit"],
  });
  const workerExited = once(worker, "exit");
  try {
    await page.getByRole("link", { name: "Open the batch" }).click({ timeout: 90_000 });
    await page.getByRole("link", { name: "Repair 1 quote" }).click();
    await onTask(page, "Not in the source");
    await decide(page, "Enter");
    await confirmSamples(page, "Spot-check", 2);
  } finally {
    worker.kill("SIGTERM");
  }
  expect(await workerExited).toEqual([0, null]);

  // A recheck on one server shows up, unasked, on a page from the other.
  const batch = page.url().replace(/\/review.*/, "");
  await visit(page, batch.replace(other.url, first.url));
  const reviewer = await inviteColleague(browser, page, "Reviewer", ["reviewer"]);
  await visit(reviewer, `${other.url}/p/${projectId}`);
  await reviewer.getByRole("link", { name: /^Review Batch 1/ }).click();
  await expect(page.getByRole("button", { name: "Approve batch" })).toBeDisabled();
  await confirmSamples(reviewer, "Recheck", 1);
  await expect(page.getByRole("button", { name: "Approve batch" })).toBeEnabled({
    timeout: 60_000,
  });
  await approve(page);
  await reviewer.close();

  // The server that signed is gone, and the other has its work and its key.
  await page.goto("about:blank");
  await first.stop();
  await visit(page, batch);
  expect((await exportApproved(page))["distillates/GARDEN-01.distillate.md"]).toBe(
    faultlessDistillate(),
  );
  const receipt = await downloaded(page, page.getByRole("link", { name: "Download the receipt" }));
  writeFileSync(path.join(elsewhere, "receipt.zip"), receipt);
  writeFileSync(
    path.join(elsewhere, "key.pem"),
    await (await page.request.get(`${other.url}/api/key`)).text(),
  );
  execFileSync(process.execPath, [CLI, "verify", "receipt.zip", "--key", "key.pem"], options);

  await openTab(page, "Audit");
  await page.getByRole("button", { name: "Check the seals" }).click();
  await expect(page.getByText(/^The seals of all \d+ events hold\.$/)).toBeVisible();
  expect(existsSync(path.join(other.dataDir, "quotegate.db"))).toBe(false);
});
