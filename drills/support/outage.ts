// What every outage of the database must look like, to a person and to a program.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { BUSY_TIMEOUT_MS } from "@/lib/platform/database/sqlite/adapter";
import { itemAt } from "@/lib/text/item-at";
import { Window } from "./browser";
import { Client, refusalOf } from "./client";
import { secondsSince, until, type Drill } from "./drill";
import { inspect } from "./inspect";
import type { Server } from "./server";
import { batchFiles, batchOf, openTasks, review, upload, workThrough, type Team } from "./team";

export interface Outage {
  name: string;
  /** What the error must say. */
  words: RegExp;
  begin: () => unknown;
  end: () => unknown;
}

/** A read that waited behind a write, which waits for a lock, takes longer. */
const MOST_SECONDS_TO_READ = (BUSY_TIMEOUT_MS / 1000) * 0.8;
const WRITERS = 8;

export async function requireUnavailable(request: Promise<unknown>, words: RegExp): Promise<void> {
  const { status, body, headers } = await refusalOf(request);
  assert.match(body, words);
  assert.equal(status, 503);
  assert.equal((JSON.parse(body) as { code: string }).code, "unavailable");
  assert(headers.has("retry-after"), "It does not say when to try again.");
}

/** Opens the batch's repair in the workbench. Enter then accepts it. */
export async function openRepair(window: Window, batchId: string): Promise<void> {
  await window.visit(`batches/${batchId}/review`);
  await window.page.locator("[data-task]").focus();
}

export async function requireRepaired({ coordinator }: Team, batchId: string): Promise<void> {
  await until("the repair to be stored", async () => {
    return (await openTasks(coordinator, batchId, "repair")).length === 0;
  });
}

export async function requireRecovered(
  server: Server,
  team: Team,
  webPid: number,
): Promise<string> {
  await workThrough(team, batchFiles(randomUUID()));
  assert.equal(server.webPid, webPid);
  await server.kill();
  await inspect(server.databaseFile, team.ledger);
  return team.ledger.describe();
}

async function timeReads(team: Team, viewer: Client, batchId: string): Promise<string> {
  const { coordinator } = team;
  const start = performance.now();
  await Promise.all([
    coordinator.request("/api/health"),
    coordinator.call("getBatch", { batchId }),
    viewer.request("/api/v1/project"),
  ]);
  const seconds = secondsSince(start);
  assert(seconds < MOST_SECONDS_TO_READ, `They took ${seconds} s.`);
  return `${seconds} s`;
}

export async function goThrough(
  drill: Drill,
  server: Server,
  team: Team,
  outage: Outage,
): Promise<void> {
  const { coordinator, agent } = team;
  const { name, words } = outage;
  const batchId = batchOf(await upload(team, batchFiles(name)));
  const repair = itemAt(await openTasks(coordinator, batchId, "repair"), 0);
  // A token's first use is noted by a write, which must not stop it from reading.
  const { secret } = await coordinator.call("issueToken", { name, role: "viewer" });
  await timeReads(team, agent, batchId);
  const window = await Window.open(drill, coordinator);
  await openRepair(window, batchId);
  const files = [{ path: `${name}-notes.md`, content: "The gate is painted green." }];
  const uploadAsAgent = (): Promise<unknown> =>
    agent.post("/api/v1/uploads", { files }, { "idempotency-key": name });

  await outage.begin();
  const start = performance.now();
  const writes = Array.from({ length: WRITERS }, () =>
    requireUnavailable(coordinator.call("repairQuote", repair), words),
  );
  await Promise.all([
    drill.check(`${name}: ${WRITERS} writes at once are each told why they failed`, async () => {
      await Promise.all(writes);
      return `${secondsSince(start)} s`;
    }),
    drill.check(`${name}: so is an agent`, () => requireUnavailable(uploadAsAgent(), words)),
    drill.check(`${name}: reads are answered meanwhile`, () =>
      timeReads(team, new Client(server, secret), batchId),
    ),
  ]);
  await drill.check(`${name}: a reviewer is told`, async () => {
    await window.page.keyboard.press("Enter");
    return window.shows(words, name);
  });

  await outage.end();
  await drill.check(`${name}: afterwards the same key and the same request work`, async () => {
    await window.page.keyboard.press("Enter");
    await requireRepaired(team, batchId);
    await window.page.close();
    await uploadAsAgent();
    await review(team, batchId);
  });
}
