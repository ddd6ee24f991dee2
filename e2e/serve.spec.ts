import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { CLI, printedSetupUrl, spawnServe, startServer, type TestServer } from "./support/server";

async function answers(url: string): Promise<boolean> {
  const response = await fetch(`${url}/api/health`).catch(() => null);
  return response?.ok ?? false;
}

function runServe(...flags: string[]): { status: number | null; stdout: string; stderr: string } {
  return spawnSync(process.execPath, [CLI, "serve", ...flags], { encoding: "utf8" });
}

test.describe("a running server", () => {
  let server: TestServer;
  test.beforeAll(async () => {
    server = await startServer();
  });
  test.afterAll(() => server.stop());

  test("is healthy by the time it prints its address, and sets the security headers", async () => {
    const response = await fetch(`${server.url}/api/health`);
    expect(await response.json()).toEqual({ status: "ok" });
    expect(response.headers.get("x-content-type-options")).toBe("nosniff");
    expect(response.headers.get("x-frame-options")).toBe("DENY");
    expect(response.headers.get("x-powered-by")).toBeNull();
  });

  // Between two pages the icon's link is gone for a moment, and Chromium then asks for this.
  test("has an icon where browsers look for one unasked", async () => {
    const { status, headers } = await fetch(`${server.url}/favicon.ico`);
    expect([status, headers.get("content-type")]).toEqual([200, "image/x-icon"]);
  });

  test("serves the set-up page with all of its scripts, styles and fonts", async ({ page }) => {
    const missing: string[] = [];
    page.on("response", (response) => {
      if (response.status() >= 400) missing.push(response.url());
    });
    await page.goto(server.setupUrl);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    expect(missing).toEqual([]);
  });

  test("makes a second one on its port exit with 2 before touching any data", () => {
    const { port } = new URL(server.url);
    const dataDir = test.info().outputPath("data");
    const { status, stdout, stderr } = runServe("--port", port, "--data", dataDir);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(`quotegate: error: Port ${port} is in use.`);
    expect(existsSync(dataDir)).toBe(false);
  });
});

for (const [flags, message] of [
  [["--port", "eighty"], "--port must be a number"],
  [["--prot", "80"], "There is no option --prot"],
] as const) {
  test(`serve ${flags.join(" ")} exits with 2 and says why`, () => {
    const { status, stdout, stderr } = runServe(...flags);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(`quotegate: error: ${message}`);
  });
}

for (const [signal, exitCode] of [
  ["SIGTERM", 0],
  ["SIGKILL", null],
] as const) {
  test(`no server is left on the port after ${signal}`, async () => {
    const serve = spawnServe(test.info().outputPath("data"));
    const { origin } = new URL(await printedSetupUrl(serve));
    serve.kill(signal);
    await once(serve, "exit");
    expect(serve.exitCode).toBe(exitCode);
    await expect.poll(() => answers(origin)).toBe(false);
  });
}
