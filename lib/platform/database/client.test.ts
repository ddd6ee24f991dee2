import { afterEach, expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import { closeDatabase, database, type Transaction } from "./client";

useTestDatabase({ sqliteOnly: true });
afterEach(async () => {
  await database().rateLimit.deleteMany();
  await closeDatabase();
});

function insert(client: Transaction, key: string): Promise<unknown> {
  return client.rateLimit.create({ data: { key, count: 0, resetsAt: new Date() } });
}

async function setting(name: string): Promise<string> {
  const [row] = await database().$queryRawUnsafe<object[]>(`PRAGMA ${name}`);
  return String(Object.values(row!)[0]);
}

test("the settings for durability and integrity outlast a transaction", async () => {
  await database().$transaction((tx) => insert(tx, "a"));
  expect(await setting("journal_mode")).toBe("wal");
  expect(await setting("synchronous")).toBe("2");
  expect(await setting("foreign_keys")).toBe("1");
});

test("a transaction may carry on after a broken constraint", async () => {
  await database().$transaction(async (tx) => {
    await insert(tx, "a");
    await expect(insert(tx, "a")).rejects.toMatchObject({ code: "P2002" });
    await insert(tx, "b");
  });
  expect(await database().rateLimit.count()).toBe(2);
});

test("a refused commit stores nothing and leaves the connection usable", async () => {
  const transaction = database().$transaction(async (tx) => {
    await tx.$executeRawUnsafe("PRAGMA defer_foreign_keys = ON");
    await insert(tx, "lost");
    await tx.job.create({ data: { projectId: "no such project", kind: "any", payload: "{}" } });
  });
  await expect(transaction).rejects.toThrow();
  await database().$transaction((tx) => insert(tx, "kept"));
  expect(await database().rateLimit.findMany()).toMatchObject([{ key: "kept" }]);
});

test("a full disk fails the whole transaction, even if the error is swallowed", async () => {
  await setting(`max_page_count = ${Number(await setting("page_count")) + 5}`);
  const transaction = database().$transaction(async (tx) => {
    await insert(tx, "before");
    await insert(tx, "x".repeat(1_000_000)).catch(() => undefined);
    await insert(tx, "after");
  });
  await expect(transaction).rejects.toThrow();
  expect(await database().rateLimit.count()).toBe(0);
});
