// Each case here fails on one of Prisma's stock SQLite adapters.
import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { setImmediate as letOthersRun } from "node:timers/promises";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import type { Order, Tally } from "@/tests/support/database-writer";
import { closeDatabase, database, type Transaction } from "./client";
import { databaseUrl } from "./location";

useTestDatabase({ onDisk: true, sqliteOnly: true });
beforeEach(async () => {
  await database().rateLimit.deleteMany();
});

function insert(client: Transaction, key: string): Promise<unknown> {
  return client.rateLimit.create({ data: { key, count: 0, resetsAt: new Date() } });
}

/** Through a new connection, which sees only what was committed. */
async function storedKeys(): Promise<string[]> {
  await closeDatabase();
  const rows = await database().rateLimit.findMany({ orderBy: { key: "asc" } });
  return rows.map(({ key }) => key);
}

async function startWriter(
  name: string,
  busyTimeoutMs = "",
): Promise<(order: Order) => Promise<Tally>> {
  const writer = fork("tests/support/database-writer.ts", [databaseUrl(), name, busyTimeoutMs], {
    execArgv: ["--import", "tsx"],
  });
  const exited = once(writer, "exit");
  onTestFinished(async () => {
    writer.kill();
    await exited;
  });
  await once(writer, "message");
  return async (order) => {
    writer.send(order);
    const [tally] = await once(writer, "message");
    return tally;
  };
}

async function inTwoProcesses(order: Order): Promise<Tally[]> {
  const writers = await Promise.all([startWriter("first"), startWriter("second")]);
  return Promise.all(writers.map((carryOut) => carryOut(order)));
}

const ALL_200 = { acknowledged: 200, errors: 0 };

test("a write made beside an open transaction survives that transaction's rollback", async () => {
  let beside: Promise<unknown> | undefined;
  const transaction = database().$transaction(async (tx) => {
    await insert(tx, "inside");
    // Prisma sends a query only once something waits for it.
    beside = Promise.resolve(insert(database(), "beside"));
    for (let turn = 0; turn < 20; turn += 1) await letOthersRun();
    throw new Error("Roll back");
  });
  await expect(transaction).rejects.toThrow("Roll back");
  await beside;
  expect(await storedKeys()).toEqual(["beside"]);
});

test("two processes run 400 transactions with no error and no lost update", async () => {
  await insert(database(), "counter");
  expect(await inTwoProcesses({ work: "increment", times: 200 })).toEqual([ALL_200, ALL_200]);
  expect(await database().rateLimit.findFirst()).toMatchObject({ count: 400 });
});

test("two processes make 400 plain writes, and all are stored", async () => {
  expect(await inTwoProcesses({ work: "insert", times: 200 })).toEqual([ALL_200, ALL_200]);
  expect(await storedKeys()).toHaveLength(400);
});

test("after a write has given up on a lock, the next one is really committed", async () => {
  const carryOut = await startWriter("impatient", "1");
  const whileLocked = await database().$transaction(async (tx) => {
    await insert(tx, "holder");
    return carryOut({ work: "insert", times: 1 });
  });
  expect(whileLocked).toEqual({ acknowledged: 0, errors: 1 });
  expect(await carryOut({ work: "insert", times: 1 })).toEqual({ acknowledged: 1, errors: 0 });
  expect(await storedKeys()).toEqual(["holder", "impatient-2"]);
});

test.runIf(existsSync("/dev/fd"))("1,000 transactions leave no files open", async () => {
  const before = readdirSync("/dev/fd").length;
  for (let done = 0; done < 1000; done += 1) {
    await database().$transaction((tx) => tx.rateLimit.count());
  }
  expect(readdirSync("/dev/fd").length).toBeLessThan(before + 10);
});
