// What whoever runs a server relies on: its settings, log, health checks and way of stopping.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { request, type ClientRequest, type IncomingMessage } from "node:http";
import { connect } from "node:net";
import path from "node:path";
import Database from "libsql";
import { expect, withServer } from "./support/fixtures";
import { PASSWORD } from "./support/people";
import { CLI, logOf, type TestServer } from "./support/server";

const test = withServer(() => ({ env: { QUOTEGATE_LOG_LEVEL: "debug" } }));

const messagesOf = (server: TestServer) => logOf(server).map(({ msg }) => msg);
const tokenOf = (server: TestServer) => server.setupUrl.split("/").at(-1)!;

async function statusOf(server: TestServer, address: string): Promise<number> {
  const response = await fetch(server.url + address);
  await response.arrayBuffer();
  return response.status;
}

function withDatabase(server: TestServer, sql: string): void {
  const db = new Database(path.join(server.dataDir, "quotegate.db"), { timeout: 15_000 });
  db.exec(sql);
  db.close();
}

/** A request that the server has in hand, and whose body is yet to come. */
async function beginSetup({ url }: TestServer): Promise<ClientRequest> {
  const headers = { origin: url, "content-type": "application/json", expect: "100-continue" };
  const setup = request(`${url}/api/access/setUp`, { method: "POST", headers });
  await once(setup, "continue");
  return setup;
}

test("bad settings are all named before any data is touched, and a misspelt one is pointed out", () => {
  const dataDir = test.info().outputPath("data");
  const serve = (env: object) => {
    const args = [CLI, "serve", "--data", dataDir, "--port", "0", "--host", "127.0.0.1"];
    return spawnSync(process.execPath, args, { env: { ...process.env, ...env }, timeout: 60_000 });
  };
  const { status, stderr } = serve({
    QUOTEGATE_LOG_LEVEL: "loud",
    QUOTEGATE_MODEL: "small",
    QUOTEGATE_MODEL_ULR: "http://127.0.0.1:1",
  });
  expect(status).toBe(2);
  expect(stderr.toString()).toMatch(
    /warning: QUOTEGATE_MODEL_ULR is not.*\n.*error: QUOTEGATE_LOG_LEVEL must.*\nQUOTEGATE_MODEL_URL /,
  );
  expect(existsSync(dataDir)).toBe(false);
});

test("requests are logged without their queries or one-time links", async ({ server }) => {
  await statusOf(server, `/setup/${tokenOf(server)}`);
  await statusOf(server, "/sign-in?words=private");
  await expect
    .poll(() => logOf(server))
    .toEqual(
      expect.arrayContaining([
        expect.objectContaining({ level: "info", msg: "The server is ready", url: server.url }),
        expect.objectContaining({ method: "GET", path: "/setup/[token]", status: 200 }),
        expect.objectContaining({ path: "/sign-in", ms: expect.any(Number) }),
      ]),
    );
  expect(server.errorLines.join()).not.toContain(tokenOf(server));
  expect(server.errorLines.join()).not.toContain("private");
});

test("with its database broken it is alive but not ready, logs JSON only, and recovers", async ({
  server,
}) => {
  withDatabase(server, "ALTER TABLE Project RENAME TO P; ALTER TABLE AccessLink RENAME TO L");
  expect(await statusOf(server, "/api/health")).toBe(503);
  expect(await statusOf(server, "/api/health/live")).toBe(200);
  // A page's fault is reported by Next, not by our own code.
  expect(await statusOf(server, `/setup/${tokenOf(server)}`)).toBe(500);
  const stack = expect.stringContaining("AccessLink");
  await expect
    .poll(() => logOf(server))
    .toContainEqual(
      expect.objectContaining({ level: "error", err: expect.objectContaining({ stack }) }),
    );

  withDatabase(server, "ALTER TABLE P RENAME TO Project; ALTER TABLE L RENAME TO AccessLink");
  expect(await statusOf(server, "/api/health")).toBe(200);
});

test("asked to stop, it refuses new connections, finishes a request, and waits for no idle one", async ({
  server,
}) => {
  const idle = connect(Number(new URL(server.url).port), "127.0.0.1").on("error", () => undefined);
  await once(idle, "connect");
  const setup = await beginSetup(server);
  const closed = once(server.process, "close");
  server.process.kill("SIGTERM");
  await expect.poll(() => messagesOf(server)).toContain("The server is stopping");
  await expect(statusOf(server, "/api/health")).rejects.toThrow("fetch failed");

  const account = { name: "Late", email: "late@example.org", password: PASSWORD };
  setup.end(JSON.stringify({ ...account, token: tokenOf(server) }));
  const [response] = (await once(setup, "response")) as [IncomingMessage];
  expect(response.resume().statusCode).toBe(200);
  expect(await closed).toEqual([0, null]);
  expect(messagesOf(server).at(-1)).toBe("The server has stopped");
});

test("a request that never ends does not keep it from stopping", async ({ server }) => {
  const setup = await beginSetup(server);
  const [dropped, closed] = [once(setup, "error"), once(server.process, "close")];
  server.process.kill("SIGINT");
  expect(await closed).toEqual([0, null]);
  await dropped;
  expect(messagesOf(server)).not.toContain("The server has stopped");
});
