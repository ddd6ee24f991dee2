// Statements that pass by Prisma's client must store and find just what it would.
import { beforeEach, expect, test } from "vitest";
import { Prisma } from "@/lib/platform/generated/client";
import { useTestDatabase } from "@/tests/support/database";
import { database } from "./client";
import { among, query } from "./direct";
import { countRows, insertRows, selectRow, selectRows, updateRows } from "./rows";

useTestDatabase();
beforeEach(async () => {
  await database().account.deleteMany();
});

function account(id: string) {
  return {
    id,
    email: `${id}@example.org`,
    name: "before\0after 𠮷",
    passwordHash: null,
    isAdministrator: true,
    credentialsVersion: 7,
    disabledAt: null,
    createdAt: new Date("2026-03-04T05:06:07.089Z"),
  };
}

test("a row that either side wrote is the same row to the other, and is found by its time", async () => {
  const db = database();
  await insertRows(db, "Account", [account("ours")]);
  await db.account.create({ data: account("theirs") });
  const { createdAt } = account("");

  expect(await db.account.findUnique({ where: { id: "ours" } })).toEqual(account("ours"));
  expect(await selectRow(db, "Account", { id: "theirs" })).toEqual(account("theirs"));
  expect(await db.account.count({ where: { createdAt } })).toBe(2);
  expect(await countRows(db, "Account", { createdAt, disabledAt: null })).toBe(2);
});

test("they are part of their transaction, and go back with it", async () => {
  const failing = database().$transaction(async (tx) => {
    await insertRows(tx, "Account", [account("undone")]);
    expect(await tx.account.count()).toBe(1);
    throw new Error("Go back");
  });
  await expect(failing).rejects.toThrow("Go back");
  expect(await selectRow(database(), "Account", { id: "undone" })).toBeNull();
});

test("an update changes only the rows and columns that it names", async () => {
  const db = database();
  await insertRows(
    db,
    "Account",
    Array.from({ length: 250 }, (_, at) => account(String(at))),
  );
  const changes = { isAdministrator: false, name: undefined };
  expect(await updateRows(db, "Account", { id: "249" }, changes)).toBe(1);
  expect(await selectRows(db, "Account", { isAdministrator: false }, ["id", "name"])).toEqual([
    { id: "249", name: account("").name },
  ]);
});

test("a match without its value is an error, and an empty list matches nothing", async () => {
  const db = database();
  await insertRows(db, "Account", [account("kept")]);
  expect(() => updateRows(db, "Account", { id: undefined }, { name: "" })).toThrow("column id");
  expect(await query(db, Prisma.sql`SELECT "id" FROM "Account" WHERE "id" ${among([])}`)).toEqual(
    [],
  );
});
