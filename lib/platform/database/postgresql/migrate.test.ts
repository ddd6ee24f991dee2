import { cpSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { masterSecret } from "@/lib/platform/secret";
import { makeDataFolder } from "@/tests/support/data-folder";
import { createDatabase, createEmptyDatabase, IS_POSTGRESQL } from "@/tests/support/postgresql";
import { closeDatabase } from "../client";
import { connect } from "../migrate";
import { migrationsFolder, readMigrations } from "../migration-history";
import { prepareDatabase } from "../prepare";
import { withConnection } from "./connection";
import { migratePostgresql } from "./migrate";
import { tableNames } from "./tables";

const SHIPPED = readMigrations(migrationsFolder("postgresql")).map(({ name }) => name);

const ROWS = `
  INSERT INTO "Project" (id, name, rules, "eventCount") VALUES ('p', 'Project', '{}', 1);
  INSERT INTO "AuditEvent" (id, "projectId", sequence, format, "previousHash", hash, time, role, type, "payloadDigest")
    VALUES ('e', 'p', 1, 1, '', '', now(), 'server', 'project.created', '');
  INSERT INTO "AuditPayload" VALUES ('e', 'salt', '{}');
  INSERT INTO "Receipt" (id, "projectId", "scopeId", number, sequence, manifest, signature)
    VALUES ('r', 'p', 'b', 1, 1, '{}', '');`;

let folder: string;

beforeEach(() => {
  folder = makeDataFolder();
  vi.stubEnv("QUOTEGATE_DATA", folder);
});
afterEach(async () => {
  await closeDatabase();
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true, force: true });
});

function query(url: string, sql: string) {
  return withConnection(url, (connection) => connection.query(sql));
}

function laterRelease(sql: string): string {
  const migrations = path.join(folder, "migrations");
  cpSync(migrationsFolder("postgresql"), migrations, { recursive: true });
  writeFileSync(path.join(migrations, "9999_later.sql"), sql);
  return migrations;
}

describe.runIf(IS_POSTGRESQL)("migrating PostgreSQL", () => {
  test("is done by one of five servers that start together", async () => {
    const url = await createEmptyDatabase();
    const ran = await Promise.all(Array.from({ length: 5 }, () => migratePostgresql(url)));
    expect(ran.flat()).toEqual(SHIPPED);
  });

  test("backs the data up first, and the earlier release then refuses the database", async () => {
    const url = await createDatabase();
    await query(url, ROWS);
    const later = laterRelease(`UPDATE "Project" SET name = 'Upgraded'`);
    expect(await migratePostgresql(url, later)).toEqual(["9999_later"]);

    const [name] = readdirSync(path.join(folder, "backups"));
    const backup = connect(path.join(folder, "backups", name!));
    expect(backup.prepare("SELECT name FROM Project").all()).toEqual([{ name: "Project" }]);
    backup.close();
    await expect(migratePostgresql(url)).rejects.toThrow("comes from a newer release");
  });

  test("leaves the database as it was when a migration fails", async () => {
    const url = await createDatabase();
    const later = laterRelease("CREATE TABLE half (id int); SELECT 1 / 0;");
    await expect(migratePostgresql(url, later)).rejects.toThrow("division by zero");
    expect(await withConnection(url, tableNames)).not.toContain("half");
    expect(await migratePostgresql(url)).toEqual([]);
  });

  test("leaves another program's database alone", async () => {
    const url = await createEmptyDatabase();
    await query(url, "CREATE TABLE orders (id int)");
    await expect(migratePostgresql(url)).rejects.toThrow("not Quotegate's, such as orders");
    expect(await withConnection(url, tableNames)).toEqual(["orders"]);
  });

  test("refuses an encoding that cannot hold every text", async () => {
    const url = await createDatabase("TEMPLATE template0 ENCODING 'LATIN1'");
    await expect(migratePostgresql(url)).rejects.toThrow("has the encoding LATIN1");
  });

  test("names a wrong password as the cause, and does not repeat it", async () => {
    const url = new URL(await createDatabase());
    url.password = "mistyped";
    const message = await migratePostgresql(url.href).catch((error: Error) => error.message);
    expect(message).toMatch(/Cannot connect.*password authentication failed/);
    expect(message).not.toContain("mistyped");
  });

  test("needs no more than to own the database, and says so", async () => {
    const url = new URL(await createEmptyDatabase());
    const asFounder = url.href;
    const role = url.pathname.slice(1);
    await query(asFounder, `CREATE ROLE ${role} LOGIN PASSWORD '${url.password}'`);
    url.username = role;
    await expect(migratePostgresql(url.href)).rejects.toThrow("the owner of the database");
    await query(asFounder, `ALTER DATABASE ${role} OWNER TO ${role}`);
    expect(await migratePostgresql(url.href)).toEqual(SHIPPED);
  });

  test("guards the record, until its whole project goes", async () => {
    const url = await createDatabase();
    await query(url, ROWS);
    for (const [sql, message] of [
      [`UPDATE "AuditEvent" SET role = 'viewer'`, "cannot be changed"],
      [`DELETE FROM "AuditEvent"`, "only with its whole project"],
      [`TRUNCATE "AuditEvent" CASCADE`, "only with its whole project"],
      [`UPDATE "AuditPayload" SET body = '[]'`, "cannot be changed"],
      [`UPDATE "Receipt" SET signature = 'new'`, "cannot be changed"],
      [`DELETE FROM "Receipt"`, "only with its whole project"],
      [`UPDATE "Project" SET "eventCount" = 0`, "cannot be shortened"],
    ] as const) {
      await expect(query(url, sql), sql).rejects.toThrow(message);
    }
    await query(url, `DELETE FROM "Project"`);
    expect((await query(url, `SELECT 1 FROM "AuditEvent"`)).rows).toEqual([]);
  });
});

test.runIf(IS_POSTGRESQL)("a later server is let in only with the first one's secret", async () => {
  vi.stubEnv("DATABASE_URL", await createDatabase());
  await prepareDatabase();
  const secret = masterSecret();

  vi.stubEnv("QUOTEGATE_DATA", path.join(folder, "second"));
  await expect(prepareDatabase()).rejects.toThrow("this process has none");
  expect(existsSync(path.join(folder, "second", "secret"))).toBe(false);
  vi.stubEnv("QUOTEGATE_SECRET", "ab".repeat(32));
  await expect(prepareDatabase()).rejects.toThrow("this process has another");
  vi.stubEnv("QUOTEGATE_SECRET", "short");
  await expect(prepareDatabase()).rejects.toThrow("QUOTEGATE_SECRET must be 64");
  vi.stubEnv("QUOTEGATE_SECRET", secret);
  await expect(prepareDatabase()).resolves.toBeUndefined();
});

test("an address for another kind of database is refused, and not repeated", async () => {
  vi.stubEnv("DATABASE_URL", "mysql://user:hidden@127.0.0.1/shop");
  await expect(prepareDatabase()).rejects.toThrow(
    /^DATABASE_URL must be like postgres(?!.*hidden)/,
  );
});
