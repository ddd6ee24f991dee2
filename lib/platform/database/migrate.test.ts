import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import Sqlite from "libsql";
import { afterEach, beforeEach, expect, test } from "vitest";
import { migrate } from "./migrate";

const FAMILY = `
  CREATE TABLE parent (id INTEGER PRIMARY KEY);
  CREATE TABLE child (parentId INTEGER REFERENCES parent (id) ON DELETE CASCADE);
  INSERT INTO parent VALUES (1);
  INSERT INTO child VALUES (1);`;

let folder: string;
let file: string;

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), "quotegate migrate é#-"));
  file = path.join(folder, "test.db");
  write("0001_family", FAMILY);
});
afterEach(() => rmSync(folder, { recursive: true, force: true }));

function write(name: string, sql: string): void {
  writeFileSync(path.join(folder, `${name}.sql`), sql);
}

function run(): string[] {
  return migrate(pathToFileURL(file).href, folder);
}

function query(sql: string): unknown[] {
  const connection = new Sqlite(file);
  const rows = connection.prepare(sql).all();
  connection.close();
  return rows;
}

test("each migration runs once, in order", () => {
  write("0002_name", "ALTER TABLE parent ADD COLUMN name TEXT;");
  expect(run()).toEqual(["0001_family", "0002_name"]);
  expect(run()).toEqual([]);
});

test("an edited migration is refused", () => {
  run();
  write("0001_family", `${FAMILY} DROP TABLE child;`);
  expect(run).toThrow("0001_family was edited");
});

test("a change of line ends is no edit", () => {
  run();
  write("0001_family", FAMILY.replaceAll("\n", "\r\n"));
  expect(run()).toEqual([]);
});

test("a database from a newer release is refused untouched", () => {
  write("0002_future", "CREATE TABLE future (id INTEGER);");
  run();
  rmSync(path.join(folder, "0002_future.sql"));
  write("0002_other", "DROP TABLE child;");
  // Moves everything into the main file, so that its bytes tell the whole story.
  query("PRAGMA wal_checkpoint(TRUNCATE)");
  const before = readFileSync(file);

  expect(run).toThrow("newer release");
  query("PRAGMA wal_checkpoint(TRUNCATE)");
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("rebuilding a table keeps its children's rows", () => {
  run();
  write(
    "0002_rebuild",
    `PRAGMA foreign_keys = OFF;
     CREATE TABLE new_parent (id INTEGER PRIMARY KEY, name TEXT NOT NULL DEFAULT '');
     INSERT INTO new_parent (id) SELECT id FROM parent;
     DROP TABLE parent;
     ALTER TABLE new_parent RENAME TO parent;
     PRAGMA foreign_keys = ON;`,
  );
  run();
  expect(query("SELECT * FROM child")).toEqual([{ parentId: 1 }]);
});

test.each([
  ["fails", "INSERT INTO nowhere VALUES (1);", "no such table"],
  ["orphans a row", "DELETE FROM parent;", "refer to nothing"],
])("an upgrade whose last migration %s changes nothing", (_what, sql, message) => {
  run();
  write("0002_name", "ALTER TABLE parent ADD COLUMN name TEXT;");
  write("0003_faulty", sql);
  expect(run).toThrow(message);
  expect(query("SELECT * FROM parent")).toEqual([{ id: 1 }]);
  expect(query("SELECT name FROM _migrations")).toEqual([{ name: "0001_family" }]);
});

test("a file that is no database is refused by name", () => {
  writeFileSync(file, "These are someone's notes, and long enough to be taken for a header.");
  expect(run).toThrow(`Cannot open ${file}`);
});

test("a database is copied before it is migrated, and only then", () => {
  const backups = path.join(folder, "backups");
  run();
  run();
  expect(existsSync(backups)).toBe(false);

  write("0002_empty", "DELETE FROM child;");
  run();
  expect(query("SELECT * FROM child")).toEqual([]);
  const copies = readdirSync(backups);
  expect(copies).toEqual([expect.stringMatching(/^before-0002_empty-.*\.db$/)]);
  file = path.join(backups, copies[0]!);
  expect(query("SELECT * FROM child")).toEqual([{ parentId: 1 }]);
});

test("no migration runs if that copy cannot be written", () => {
  run();
  writeFileSync(path.join(folder, "backups"), "A file is in the way.");
  write("0002_empty", "DELETE FROM child;");
  expect(run).toThrow("Cannot write");
  expect(query("SELECT * FROM child")).toHaveLength(1);
});
