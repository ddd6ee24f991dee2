import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import Sqlite from "libsql";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { migrate } from "@/lib/platform/database/migrate";
import { withGuards } from "./guards";

const SHIPPED = "prisma/migrations/sqlite";

const ROWS = `
  INSERT INTO Project (id, name, rules, eventCount) VALUES ('p', 'Project', '{}', 1);
  INSERT INTO AuditEvent (id, projectId, sequence, format, previousHash, hash, time, role, type, payloadDigest)
    VALUES ('e', 'p', 1, 1, '', '', 0, 'server', 'project.created', '');
  INSERT INTO AuditPayload VALUES ('e', 'salt', '{}');
  INSERT INTO Receipt (id, projectId, scopeId, number, sequence, manifest, signature)
    VALUES ('r', 'p', 'b', 1, 1, '{}', '');`;

/** As Prisma alters a table on SQLite. */
function rebuild(migration: string, table: string): string {
  const [create = ""] = new RegExp(`CREATE TABLE "${table}" [^;]+;`).exec(migration) ?? [];
  const indexes = migration.match(new RegExp(`CREATE .*INDEX .* ON "${table}"[^;]+;`, "g")) ?? [];
  return `${create.replace(`"${table}"`, `"new_${table}"`)}
    INSERT INTO "new_${table}" SELECT * FROM "${table}";
    DROP TABLE "${table}";
    ALTER TABLE "new_${table}" RENAME TO "${table}";
    ${indexes.join("\n")}`;
}

describe.each([
  ["as shipped", []],
  ["after a later migration rebuilds its tables", ["Project", "AuditEvent"]],
])("the database, %s,", (_when, rebuilt) => {
  const folder = mkdtempSync(path.join(tmpdir(), "quotegate-guards-"));
  const file = path.join(folder, "test.db");
  let db: Sqlite.Database;

  beforeAll(() => {
    cpSync(SHIPPED, folder, { recursive: true });
    const shipped = readdirSync(SHIPPED).map((name) => readFileSync(`${SHIPPED}/${name}`, "utf8"));
    const sql = rebuilt.map((table) => rebuild(shipped.join("\n"), table)).join("\n");
    const later = withGuards("sqlite", shipped.at(-1)!, sql);
    if (sql) writeFileSync(path.join(folder, "9999_rebuild.sql"), later);
    migrate(pathToFileURL(file).href, folder);
    db = new Sqlite(file);
    db.exec(`PRAGMA foreign_keys = ON; ${ROWS}`);
  });
  afterAll(() => {
    db.close();
    rmSync(folder, { recursive: true, force: true });
  });

  test.each([
    ["UPDATE AuditEvent SET role = 'viewer'", "cannot be changed"],
    ["REPLACE INTO AuditEvent SELECT * FROM AuditEvent", "cannot be changed"],
    ["DELETE FROM AuditEvent", "only with its whole project"],
    ["UPDATE AuditPayload SET body = '[]'", "cannot be changed"],
    ["UPDATE Receipt SET signature = 'new'", "cannot be changed"],
    ["DELETE FROM Receipt", "only with its whole project"],
    ["UPDATE Project SET eventCount = 0", "cannot be shortened"],
  ])("refuses %s", (sql, message) => {
    expect(() => db.exec(sql)).toThrow(message);
  });

  test("lets them all go with their project", () => {
    db.exec("DELETE FROM Project");
    const left = "SELECT id FROM AuditEvent UNION SELECT id FROM Receipt";
    expect(db.prepare(left).all()).toEqual([]);
  });
});
