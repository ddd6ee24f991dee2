import { execFile } from "node:child_process";
import { cp, mkdir, writeFile } from "node:fs/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/accessible";
import { expect, newVisitor, test } from "./support/fixtures";
import { faultlessDistillate, gardenFile } from "./support/garden";
import { createProject, setUpAdministrator, visit } from "./support/people";
import { approve, confirmSamples, leaveWorkbench } from "./support/review";
import { CLI } from "./support/server";
import { uploadFiles } from "./support/upload";

const DRAFT = "GARDEN-01.distillate.md";

function quotegate(args: string[], env: Record<string, string> = {}) {
  return new Promise<{ exit: unknown; output: string }>((resolve) => {
    const options = { env: { ...process.env, ...env } };
    execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) => {
      resolve({ exit: error?.code ?? 0, output: stdout + stderr });
    });
  });
}

async function makeToken(page: Page, name: string): Promise<string> {
  await page.getByRole("button", { name: "Make a token" }).click();
  await page.getByLabel("What will use it?").fill(name);
  await page.getByRole("button", { name: "Make the token" }).click();
  const secret = await page.getByRole("textbox", { name: "The token" }).inputValue();
  if (name === "Reader") await expectAccessible(page);
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.getByRole("button", { name: `Revoke the token of ${name}` })).toBeVisible();
  return secret;
}

async function recheckOverMcp(serverUrl: string, secret: string): Promise<void> {
  const client = new Client({ name: "test", version: "1" });
  const requestInit = { headers: { Authorization: `Bearer ${secret}` } };
  await client.connect(
    new StreamableHTTPClientTransport(new URL("/api/mcp", serverUrl), { requestInit }),
  );
  async function use<Answer>(name: string, input: Record<string, unknown> = {}) {
    const { content, isError, structuredContent } = await client.callTool({
      name,
      arguments: input,
    });
    expect(isError, JSON.stringify(content)).toBeFalsy();
    return structuredContent as Answer;
  }

  const { items } = await use<{ items: { id: string }[] }>("list_rechecks");
  expect(items).toHaveLength(1);
  const about = { recheck_id: items[0]!.id };
  type Recheck = { fingerprint: string; quote: string; excerpts: { text: string }[] };
  const { fingerprint, excerpts } = await use<Recheck>("take_recheck", about);
  expect(excerpts).not.toEqual([]);
  await use("answer_recheck", { ...about, fingerprint, verdict: "confirmed" });
  await client.close();
}

test("an agent uploads, a second rechecks over MCP, a person approves, and a copy is verified", async ({
  page,
  server,
  browser,
  request,
}, testInfo) => {
  // It starts three commands beside the server and the browser.
  test.slow();
  await setUpAdministrator(page, server);
  const project = `/p/${await createProject(page)}`;
  await uploadFiles(page, { "GARDEN-01.md": gardenFile("sources/GARDEN-01.md") });
  await visit(page, `${project}/rules`);
  await page.getByLabel("Agents may recheck").check();
  await page.getByRole("button", { name: "Save the rules" }).click();
  await expect(page.getByText("Saved. Applies to open batches only")).toBeVisible();
  await visit(page, `${project}/members`);
  const [drafter, reader] = [await makeToken(page, "Drafter"), await makeToken(page, "Reader")];

  const drafts = testInfo.outputPath("drafts");
  await mkdir(drafts);
  await writeFile(`${drafts}/${DRAFT}`, faultlessDistillate());
  const pushed = await quotegate(["push", drafts, "--server", server.url], {
    QUOTEGATE_TOKEN: drafter,
  });
  expect(pushed).toEqual({
    exit: 0,
    output: expect.stringContaining("5 of 5 are in their source"),
  });
  await recheckOverMcp(server.url, reader);

  const batchUrl = /http\S+\/batches\/\S+/.exec(pushed.output)![0];
  await visit(page, batchUrl);
  await page.getByRole("link", { name: /^Review ·/ }).click();
  await confirmSamples(page, "Spot-check", 2);
  await leaveWorkbench(page);
  await approve(page);
  await expect(page.getByText(/Recheck: 1 of 1 drawn .* by Reader \(agent\)/)).toBeVisible();
  await expect(
    page.getByText(/Drafter \(agent\) uploaded.* Coordinator made both tokens/),
  ).toBeVisible();
  await expectAccessible(page);

  const ask = (path: string) =>
    fetch(`${server.url}/api/v1${path}`, { headers: { Authorization: `Bearer ${drafter}` } });
  const [receipt, key] = [testInfo.outputPath("receipt.zip"), testInfo.outputPath("key.pem")];
  const batchId = batchUrl.split("/").at(-1);
  await writeFile(
    receipt,
    Buffer.from(await (await ask(`/batches/${batchId}/receipt`)).arrayBuffer()),
  );
  await writeFile(key, await (await fetch(`${server.url}/api/key`)).text());
  const copy = testInfo.outputPath("copy");
  await cp(drafts, copy, { recursive: true });
  const verify = () => quotegate(["verify", receipt, "--key", key, "--against", copy]);
  expect(await verify()).toMatchObject({ exit: 0 });
  await writeFile(`${copy}/${DRAFT}`, faultlessDistillate().replace("30 percent", "80 percent"));
  expect(await verify()).toEqual({
    exit: 1,
    output: expect.stringMatching(new RegExp(`fail.*${DRAFT}`)),
  });

  await visit(page, `${project}/members`);
  await page.getByRole("button", { name: "Revoke the token of Drafter" }).click();
  await page.getByRole("button", { name: "Revoke the token", exact: true }).click();
  await expect(page.getByText("Drafter (agent)")).toHaveCount(0);
  expect((await ask("/project")).status).toBe(401);

  expect((await ask("/sources/100%/text")).status).toBe(401);
  expect((await request.fetch("/api/v1/project", { method: "TRACE" })).status()).toBe(405);

  const programmer = await newVisitor(browser);
  const origins = new Set<string>();
  programmer.on("request", (request) => origins.add(new URL(request.url()).origin));
  await visit(programmer, `${server.url}/reference`);
  await programmer.getByRole("link", { name: "Answer a recheck" }).click();
  await expect(programmer.getByText("/api/v1/rechecks/{recheck_id}/answer")).toBeInViewport();
  await expectAccessible(programmer);
  expect([...origins]).toEqual([server.url]);
});
