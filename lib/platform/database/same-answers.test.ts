// Where SQLite and PostgreSQL differ by nature. Each case must hold on both.
import { randomBytes, randomUUID } from "node:crypto";
import { beforeEach, expect, test } from "vitest";
import type { Prisma } from "@/lib/platform/generated/client";
import { useTestDatabase } from "@/tests/support/database";
import { IS_POSTGRESQL } from "@/tests/support/postgresql";
import { database } from "./client";

useTestDatabase();
beforeEach(async () => {
  await database().project.deleteMany();
});

async function store(...names: string[]) {
  await database().project.createMany({ data: names.map((name) => ({ name, rules: "{}" })) });
}

async function names(query: Prisma.ProjectFindManyArgs = {}) {
  return (await database().project.findMany(query)).map(({ name }) => name);
}

test.each([
  ["a NUL", "before\0after"],
  ["what is stored for a NUL", "\uFDD0\uFDD1 \uFDD0\uFDD2 \uFDD0\0\uFDD0"],
  ["quotes, backslashes and line ends", `'"\\x00 \\u0000 $1 ?\r\n`],
  ["letters beyond sixteen bits", "𠮷🙂"],
])("text with %s comes back as it was, and is found by itself", async (_what, name) => {
  await store(name, "before");
  expect(await names({ where: { name } })).toEqual([name]);
});

test("half a surrogate pair is stored as the replacement character", async () => {
  await store("a\uD83Db");
  expect(await names()).toEqual(["a\uFFFDb"]);
});

test("a search ignores the case of ASCII letters, and a backslash is a letter like any other", async () => {
  await store("Garden Report", "C:\\garden\\", "École");
  expect(await names({ where: { name: { contains: "GARDEN" } } })).toHaveLength(2);
  expect(await names({ where: { name: { startsWith: "garden" } } })).toEqual(["Garden Report"]);
  expect(await names({ where: { name: { endsWith: "N\\" } } })).toEqual(["C:\\garden\\"]);
  expect(await names({ where: { name: { not: { contains: "\\g" } } } })).toHaveLength(2);
  expect(await names({ where: { name: { contains: "école" } } })).toEqual([]);
});

test("text sorts by its bytes, whatever the database's locale", async () => {
  await store("b", "é", "a-c", "B", "ab");
  expect(await names({ orderBy: { name: "asc" } })).toEqual(["B", "a-c", "ab", "b", "é"]);
});

test("a row keeps its place when it changes, with no order given and among ties", async () => {
  await store("first", "second", "third");
  await database().project.updateMany({ where: { name: "first" }, data: { revision: 1 } });
  expect(await names()).toEqual(["first", "second", "third"]);
  expect(await names({ orderBy: { rules: "asc" }, take: 2 })).toEqual(["first", "second"]);
  const counted = await names({ include: { _count: { select: { jobs: true } } } });
  expect(counted).toEqual(["first", "second", "third"]);
  const groups = await database().project.groupBy({ by: ["name"], _count: true });
  expect(groups.map(({ name }) => name)).toEqual(["first", "second", "third"]);
});

test("a statement of our own gets the schema's columns and no others", async () => {
  await store("only");
  const [row] = await database().$queryRaw<[object]>`SELECT * FROM "Project"`;
  const known = Object.keys(await database().project.findFirstOrThrow());
  expect(Object.keys(row).sort()).toEqual(known.sort());
});

test("more values than one statement takes can be stored and asked for", async () => {
  const data = Array.from({ length: 9_000 }, () => ({ id: randomUUID(), name: "", rules: "" }));
  await database().project.createMany({ data });
  const ids = [...Array.from({ length: 60_000 }, () => "absent"), ...data.map(({ id }) => id)];
  const wanted = ids.map((id, index) => (id === "absent" ? String(index) : id));
  const found = await database().project.findMany({
    where: { id: { in: wanted } },
    include: { jobs: { orderBy: { createdAt: "asc" } } },
  });
  expect(found).toHaveLength(data.length);
});

test("a transaction that swallows a fault is acknowledged only if it was stored", async () => {
  const data = { id: "twice", name: "kept or refused", rules: "{}" };
  const [outcome] = await Promise.allSettled([
    database().$transaction(async (tx) => {
      await tx.project.create({ data });
      await tx.project.create({ data }).catch(() => undefined);
    }),
  ]);
  expect(await names()).toEqual(outcome.status === "fulfilled" ? [data.name] : []);
});

test.each([
  ["an id", { key: randomBytes(3_000).toString("hex") }],
  ["a number", { count: 2 ** 31 }],
])("%s past PostgreSQL's limit is stored, or refused in words", async (_what, given) => {
  const data = { key: "key", count: 0, resetsAt: new Date(), ...given };
  const outcome = await database()
    .$transaction((tx) => tx.rateLimit.create({ data }))
    .catch((error: unknown) => error);
  expect(outcome).toMatchObject(IS_POSTGRESQL ? { name: "InputError" } : given);
});
