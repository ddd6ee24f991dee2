// Copies a whole SQLite installation into PostgreSQL.
import { createHash } from "node:crypto";
import type Sqlite from "libsql";
import type { Client } from "pg";
import { messageOf } from "@/lib/platform/errors";
import { InputError } from "@/lib/text/input-error";
import { connect } from "../migrate";
import { describeDatabase, withConnection } from "./connection";
import { migratePostgresql } from "./migrate";
import {
  copyToPostgresql,
  dataTables,
  readPostgresql,
  readSqlite,
  type Row,
  type Table,
} from "./rows";
import { requireSharedSecret, SECRET_SETTING, secretFingerprint } from "./shared-secret";

export interface Copied {
  tables: number;
  rows: number;
}

interface Tally {
  rows: number;
  /** A sum of the rows' hashes, so their order does not matter. */
  digest: bigint;
}

function hashOf(row: Row): bigint {
  const values = row.map((value) => (Buffer.isBuffer(value) ? value.toString("base64") : value));
  return BigInt(`0x${createHash("sha256").update(JSON.stringify(values)).digest("hex")}`);
}

async function tally(batches: Iterable<Row[]> | AsyncIterable<Row[]>): Promise<Tally> {
  const total = { rows: 0, digest: 0n };
  for await (const rows of batches) {
    total.rows += rows.length;
    for (const row of rows) total.digest += hashOf(row);
  }
  return total;
}

/** Reads the table back, and returns how many rows it has. */
async function copyTable(file: Sqlite.Database, connection: Client, table: Table): Promise<number> {
  await copyToPostgresql(file, connection, table).catch((error: unknown) => {
    throw new InputError(
      `PostgreSQL refused the table ${table.name} (${messageOf(error)}), so nothing was copied.`,
    );
  });
  const sent = await tally(readSqlite(file, table));
  const stored = await tally(readPostgresql(connection, table));
  if (sent.rows === stored.rows && sent.digest === stored.digest) return stored.rows;
  throw new InputError(
    `The table ${table.name} did not read back as it was sent (${stored.rows} rows for ${sent.rows}), so nothing was copied.`,
  );
}

async function requireUnused(connection: Client, url: string): Promise<void> {
  const query = `SELECT 1 FROM "Account" UNION SELECT 1 FROM "Project"`;
  if ((await connection.query(query)).rowCount === 0) return;
  throw new InputError(
    `${describeDatabase(url)} already has accounts or projects, so it was left as it is. Give DATABASE_URL an empty database.`,
  );
}

/** It changes whenever another connection has written to the file. */
function versionOf(file: Sqlite.Database): number {
  return (file.prepare("PRAGMA data_version").raw().all() as [[number]])[0][0];
}

async function copyTables(file: Sqlite.Database, connection: Client): Promise<Copied> {
  const version = versionOf(file);
  const tables = dataTables(file);
  let rows = 0;
  file.exec("BEGIN");
  for (const table of tables) rows += await copyTable(file, connection, table);
  file.exec("COMMIT");
  if (versionOf(file) === version) return { tables: tables.length, rows };
  throw new InputError(
    "The data changed while it was being read, so nothing was copied. Stop its server first.",
  );
}

/** All of it or nothing. The file must be migrated to this release, and is only read. */
export async function copyInstallation(path: string, url: string): Promise<Copied> {
  await migratePostgresql(url);
  const file = connect(path);
  try {
    return await withConnection(url, async (connection) => {
      await requireUnused(connection, url);
      await requireSharedSecret();
      await connection.query(`BEGIN; SET CONSTRAINTS ALL DEFERRED; LOCK "Account", "Project"`);
      await requireUnused(connection, url);
      // A server that was started and never set up leaves these.
      await connection.query(
        `DELETE FROM "AccessLink"; DELETE FROM "RateLimit"; DELETE FROM "ServerSetting"`,
      );
      const copied = await copyTables(file, connection);
      await connection.query(
        `INSERT INTO "ServerSetting" VALUES ($1, $2) ON CONFLICT ("name") DO UPDATE SET "value" = $2`,
        [SECRET_SETTING, JSON.stringify(secretFingerprint())],
      );
      await connection.query("COMMIT");
      // Without figures for the new rows, the first queries would be planned for empty tables.
      await connection.query("ANALYZE");
      return copied;
    });
  } finally {
    file.close();
  }
}
