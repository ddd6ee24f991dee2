import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import Sqlite from "libsql";
import { afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { masterSecret } from "@/lib/platform/secret";
import { useTestDatabase } from "@/tests/support/database";
import { newReview } from "@/tests/support/review";
import { runCommand } from "@/tests/support/run-command";

useTestDatabase({ sqliteOnly: true });

let live: string;
let folder: string;

beforeAll(async () => {
  live = process.env.QUOTEGATE_DATA!;
  await newReview();
  masterSecret();
});
beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), "quotegate backup é'"));
});
afterEach(() => rmSync(folder, { recursive: true, force: true }));

const at = (...names: string[]) => path.join(folder, ...names);

async function run(...args: string[]) {
  const outcome = await runCommand(...args);
  process.env.QUOTEGATE_DATA = live;
  return outcome;
}

function withDatabase<Result>(file: string, work: (connection: Sqlite.Database) => Result): Result {
  const connection = new Sqlite(file);
  const result = work(connection);
  connection.close();
  return result;
}

/** Every row of every table, and every index and trigger. */
function contentsOf(dataDir: string) {
  return withDatabase(path.join(dataDir, "quotegate.db"), (connection) => {
    const rows = (sql: string) => connection.prepare(sql).raw().all() as unknown[][];
    const schema = rows("SELECT type, name, sql FROM sqlite_schema ORDER BY name");
    const tables = schema.filter(([type]) => type === "table").map(([, name]) => name as string);
    return {
      schema,
      ...Object.fromEntries(tables.map((name) => [name, rows(`SELECT * FROM "${name}"`)])),
    };
  });
}

test("a backup taken during a write restores all that was committed, and nothing else", async () => {
  const before = contentsOf(live);
  const backup = await database().$transaction(async (tx) => {
    await tx.rateLimit.create({ data: { key: "in flight", count: 1, resetsAt: new Date() } });
    return run("backup", at("monday.db"));
  });
  expect(backup).toMatchObject({
    exit: 0,
    stderr: expect.stringContaining(path.join(live, "secret")),
  });
  expect(readdirSync(folder)).toEqual(["monday.db"]);
  expect(statSync(at("monday.db")).mode & 0o077).toBe(0);
  expect(readFileSync(at("monday.db")).includes(masterSecret())).toBe(false);

  const secret = path.join(live, "secret");
  expect(
    await run("restore", at("monday.db"), "--secret", secret, "--data", at("new")),
  ).toMatchObject({ exit: 0, stderr: "" });
  expect(contentsOf(at("new"))).toEqual(before);
  expect(before).toMatchObject({ FileChunk: expect.arrayContaining([expect.anything()]) });
  expect(readFileSync(at("new", "secret"), "utf8")).toBe(readFileSync(secret, "utf8"));
});

test("what a killed backup left is cleared away by the next, and a running one's is not", async () => {
  const { pid: dead } = spawnSync(process.execPath, ["--version"]);
  const running = `b.db.quotegate-${process.ppid}.unfinished`;
  const abandoned = `a.db.quotegate-${dead}.unfinished`;
  for (const name of [running, abandoned, `${abandoned}-journal`]) writeFileSync(at(name), "half");
  await run("backup", at("monday.db"));
  expect(readdirSync(folder).sort()).toEqual([running, "monday.db"]);
});

test("neither command writes over anything, or makes up a folder", async () => {
  await run("backup", at("monday.db"));
  expect((await run("backup", at("monday.db"))).stderr).toContain("is already there");
  expect((await run("restore", at("monday.db"))).stderr).toContain("is in the way");
  expect((await run("backup", at("x.db"), "--data", at("typo"))).stderr).toContain(
    "no Quotegate data",
  );
  expect(existsSync(at("typo"))).toBe(false);
});

test("what is damaged, foreign or from a newer release is refused, and leaves no database", async () => {
  await run("backup", at("newer.db"));
  const bytes = readFileSync(at("newer.db"));
  writeFileSync(at("damaged.db"), Buffer.from(bytes).fill(7, bytes.length - 40_000));
  withDatabase(at("newer.db"), (db) =>
    db.exec(`INSERT INTO _migrations (name, checksum) VALUES ('9999_later', '')`),
  );
  withDatabase(at("foreign.db"), (db) => db.exec("CREATE TABLE recipes (name TEXT)"));
  writeFileSync(at("notes.db"), "These are notes, and no database at all.");

  const causes = {
    "damaged.db": /is damaged|malformed/,
    "newer.db": /newer release/,
    "foreign.db": /not a Quotegate database/,
    "notes.db": /Cannot open/,
    "missing.db": /no file/,
  };
  for (const [name, cause] of Object.entries(causes)) {
    const outcome = await run("restore", at(name), "--data", at("new"));
    expect(outcome).toMatchObject({ exit: 2, stderr: expect.stringMatching(cause) });
  }
  expect(existsSync(at("new", "quotegate.db"))).toBe(false);
});
