import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { encode } from "next-auth/jwt";
import { afterAll, beforeAll, expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { deriveSecret } from "@/lib/platform/secret";
import { useTestDatabase } from "@/tests/support/database";
import { newProject, type TestProject } from "@/tests/support/project";
import { standAheadOf } from "./ahead-of-next";
import { cookieName } from "./auth-cookies";
import { MAX_JSON_BYTES } from "./request-body";
import { SECURITY_HEADERS } from "./security-headers.mjs";

useTestDatabase();

const server = createServer((_request, response) => response.end("from Next"));
let [origin, cookie] = ["", ""];
let project: TestProject;

beforeAll(async () => {
  standAheadOf(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  project = await newProject();
  const { accountId } = await database().actor.findFirstOrThrow({ where: { name: "Coordinator" } });
  const token = { signIn: { accountId, credentialsVersion: 1 } };
  const salt = cookieName("session");
  cookie = `${salt}=${await encode({ token, salt, secret: deriveSecret("session") })}`;
});
afterAll(() => void server.close().closeAllConnections());

function call(useCase: string, input: object = {}, headers: object = {}) {
  const body = JSON.stringify({ projectId: project.projectId, ...input });
  const init = { method: "POST", body, headers: { origin, cookie, ...headers } };
  return fetch(`${origin}/api/app/${useCase}`, init);
}

test("a page's call gets the headers that Next would have given it, and all else is left to Next", async () => {
  const response = await call("getProject");
  expect(await response.json()).toMatchObject({ name: "Handbook" });
  for (const [name, value] of Object.entries({
    ...SECURITY_HEADERS,
    "Cache-Control": "no-store",
  })) {
    expect(response.headers.get(name)).toBe(value);
  }
  for (const path of ["/api/app/getProject", "/api/pulses", "/api/upload", "/"]) {
    expect(await (await fetch(origin + path)).text()).toBe("from Next");
  }
});

test.each([
  [403, "another origin", () => call("getProject", {}, { origin: "http://127.0.0.1:1" })],
  [401, "no sign-in", () => call("getProject", {}, { cookie: "" })],
  [404, "no such use case", () => call("constructor")],
  [413, "too much", () => call("getProject", { more: "x".repeat(MAX_JSON_BYTES) })],
])("%i answers %s, in words", async (status, _what, send) => {
  const response = await send();
  expect(response.status).toBe(status);
  expect(await response.json()).toMatchObject({ message: expect.any(String) });
});

test("a long answer is compressed for a browser that can read it so", async () => {
  const seedClaims = Array.from({ length: 50 }, (_, at) => `${at} ${"long ".repeat(80)}claim.`);
  await project.coordinator.updateProject({ seedClaims });
  for (const [accepted, encoding] of [
    ["gzip", "gzip"],
    ["identity", null],
  ]) {
    const response = await call("getProject", {}, { "accept-encoding": accepted });
    expect(response.headers.get("content-encoding")).toBe(encoding);
    expect(await response.json()).toMatchObject({ seedClaims });
  }
});
