// Requests past their limits of size, shape and rate.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { Client, refusalOf } from "@/drills/support/client";
import { PASSWORD, sendFile, type Team } from "@/drills/support/team";
import { RATE_LIMIT } from "@/lib/server/api/limits";
import { itemAt } from "@/lib/text/item-at";
import { MEGABYTE } from "@/tests/support/odd-zips";
import type { Excess } from "./capped";

function request(name: string, words: RegExp, send: (team: Team) => Promise<unknown>): Excess {
  return { name, words, prepare: (team) => async () => answerTo(send(team)) };
}

async function answerTo(sent: Promise<unknown>): Promise<string> {
  const { status, body } = await refusalOf(sent);
  return `${status} ${body}`;
}

/** It declares no length, so the server must count as it reads. */
function gigabyte(): ReadableStream<Uint8Array> {
  const spaces = Buffer.alloc(MEGABYTE, " ");
  let left = 1024;
  return new ReadableStream({
    pull(controller) {
      left -= 1;
      if (left < 0) controller.close();
      else controller.enqueue(spaces);
    },
  });
}

function listOf(count: number, size: number): { path: string; size: number }[] {
  return Array.from({ length: count }, (_, at) => ({ path: `${at}.md`, size }));
}

function base64Of(bytes: number): string {
  return Buffer.alloc(bytes, "a").toString("base64");
}

async function sendDeclaring(team: Team, size: number): Promise<unknown> {
  const { wanted } = await team.coordinator.call("startUpload", { files: listOf(1, 10) });
  return sendFile(team, itemAt(wanted, 0).uploadFileId, gigabyte(), size);
}

export const SIZES: Excess[] = [
  request("an upload of 2,001 files", /^413.*2,000 files/, ({ coordinator }) =>
    coordinator.call("startUpload", { files: listOf(2001, 10) }),
  ),
  request("an upload of over 1 GB", /^413.*1 GB/, ({ coordinator }) =>
    coordinator.call("startUpload", { files: listOf(11, 99 * MEGABYTE) }),
  ),
  request("a file of 1 GB", /^413.*100 MB/, (team) => sendDeclaring(team, 1024 * MEGABYTE)),
  request("a file of 1 GB that declares 10 MB", /^413/, (team) =>
    sendDeclaring(team, 10 * MEGABYTE),
  ),
  request("an attached text of over 8 MB", /^400.*8 MB/, ({ coordinator }) =>
    coordinator.call("attachReading", {
      versionId: "any",
      fileName: "a.txt",
      base64: base64Of(8.1 * MEGABYTE),
    }),
  ),
  request("a model's output of over 2 MB", /^400.*2 MB/, ({ coordinator }) => {
    const output = { fileName: "a.json", base64: base64Of(2_000_100) };
    return coordinator.call("startEvidenceSet", { output, requestId: randomUUID() });
  }),
];

const DOORS: { name: string; path: string; client: (team: Team) => Client }[] = [
  { name: "the pages' door", path: "/api/app/startUpload", client: (team) => team.coordinator },
  { name: "sign-in", path: "/api/access/signIn", client: (team) => new Client(team.agent.server) },
  { name: "REST", path: "/api/v1/uploads", client: (team) => team.agent },
  { name: "MCP", path: "/api/mcp", client: (team) => team.agent },
];

function asBody(path: string, { coordinator }: Team, files: string): string {
  if (path.includes("/app/")) return `{"projectId":"${coordinator.projectId}","files":${files}}`;
  const input = `{"files":${files}}`;
  if (path !== "/api/mcp") return input;
  return `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"upload_files","arguments":${input}}}`;
}

/** All but the first are within the limit on size. */
const BODIES: Record<string, () => string | null> = {
  "1 GB of JSON": () => null,
  "JSON nested 5,000,000 deep": () => "[".repeat(5_000_000) + "]".repeat(5_000_000),
  "a list of 4,000,000 empty objects": () => `[${"{},".repeat(4_000_000)}{}]`,
  "a list of 40,000 empty objects": () => `[${"{},".repeat(40_000)}{}]`,
};

export const SHAPES: Excess[] = DOORS.flatMap(({ name, path, client }) =>
  Object.entries(BODIES).map(([what, make]): Excess => ({
    name: `${what}, to ${name}`,
    words: /^(400|413) |"isError":true/,
    prepare(team) {
      const files = make();
      const body = files === null ? gigabyte() : asBody(path, team, files);
      const headers = { accept: "application/json, text/event-stream" };
      const send = (): Promise<Buffer> =>
        client(team).request(path, { method: "POST", body, headers });
      // MCP answers a tool's bad input with 200, and says so inside.
      return () =>
        send().then(String, (error: unknown) => answerTo(Promise.reject(error as Error)));
    },
  })),
);

/** Exactly `allowed` must get through, and the next is the one whose answer is judged. */
function rate(
  name: string,
  words: RegExp,
  allowed: number,
  start: (team: Team) => Promise<(at: number) => Promise<unknown>>,
): Excess {
  return {
    name,
    words,
    isUntimed: true,
    async prepare(team) {
      const send = await start(team);
      return async () => {
        for (let at = 0; at < allowed; at += 1) await send(at);
        return answerTo(send(allowed));
      };
    },
  };
}

export const RATES: Excess[] = [
  rate("a 601st request in a minute", /^429.*600 requests/, RATE_LIMIT.requests, async (team) => {
    const { secret } = await team.coordinator.call("issueToken", { name: "Eager", role: "viewer" });
    const eager = new Client(team.agent.server, secret);
    return () => eager.request("/api/v1/project");
  }),
  rate("an 11th sign-in after 10 wrong passwords", /^429.*too many attempts/, 10, (team) => {
    const signIn = (password: string): Promise<void> =>
      new Client(team.agent.server).access("signIn", { email: "reviewer@example.org", password });
    return Promise.resolve(async (at) => {
      if (at === 10) return signIn(PASSWORD);
      assert.match(await answerTo(signIn("not the right words")), /^400/);
    });
  }),
  // The project has the agent's token and the eager one already.
  rate("a 51st token", /^409.*50 tokens/, 48, ({ coordinator }) =>
    Promise.resolve((at) =>
      coordinator.call("issueToken", { name: `Token ${at}`, role: "viewer" }),
    ),
  ),
];
