import { DatabaseError, type Client } from "pg";
import { config } from "@/lib/platform/config";
import { InputError } from "@/lib/text/input-error";
import {
  backupBefore,
  migrationsFolder,
  pendingMigrations,
  readMigrations,
  type Migration,
} from "../migration-history";
import { backUpPostgresql } from "./backup";
import { describeDatabase, withConnection } from "./connection";
import { readHistory, tableNames } from "./tables";

const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS "_migrations" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "checksum" TEXT NOT NULL,
    "appliedAt" TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP
  )`;

const INSUFFICIENT_PRIVILEGE = "42501";

/** DATABASE_URL is a common name, and may have been set for another program. */
async function requireFitToBegin(connection: Client, name: string): Promise<void> {
  const [table] = await tableNames(connection);
  if (table !== undefined) {
    throw new InputError(
      `${name} holds tables that are not Quotegate's, such as ${table}, so it was left as it is. Give DATABASE_URL an empty database.`,
    );
  }
  const { rows } = await connection.query<{ server_encoding: string }>("SHOW server_encoding");
  const encoding = rows[0]?.server_encoding;
  if (encoding !== "UTF8") {
    throw new InputError(
      `${name} has the encoding ${encoding}, which cannot hold every text. Create it with ENCODING 'UTF8'.`,
    );
  }
}

async function apply(connection: Client, { name, checksum, sql }: Migration): Promise<void> {
  await connection.query(CREATE_HISTORY);
  await connection.query(sql);
  const record = `INSERT INTO "_migrations" (name, checksum) VALUES ($1, $2)`;
  await connection.query(record, [name, checksum]);
}

/** Returns the names of the migrations that it ran, all in one transaction. */
export function migratePostgresql(
  url: string,
  folder = migrationsFolder("postgresql"),
): Promise<string[]> {
  const name = describeDatabase(url);
  return withConnection(url, async (connection) => {
    // Of servers that start together, one migrates and the others then find nothing to do.
    await connection.query("BEGIN; SELECT pg_advisory_xact_lock(hashtextextended('migrate', 0))");
    const history = await readHistory(connection);
    const pending = pendingMigrations(history, readMigrations(folder), name);
    const [next] = pending;
    if (!next) return [];
    if (history.length === 0) await requireFitToBegin(connection, name);
    else await backUpPostgresql(url, backupBefore(next, config().dataDir));

    for (const migration of pending) await apply(connection, migration);
    await connection.query("COMMIT");
    return pending.map((migration) => migration.name);
  }).catch((error: unknown) => {
    if (!(error instanceof DatabaseError) || error.code !== INSUFFICIENT_PRIVILEGE) throw error;
    throw new InputError(
      `Cannot set up ${name} (${error.message}). Make the user in DATABASE_URL the owner of the database.`,
    );
  });
}

/** A command run from elsewhere must not upgrade the database under the servers that are using it. */
export async function requireCurrentSchema(url: string): Promise<void> {
  const name = describeDatabase(url);
  const history = await withConnection(url, readHistory);
  const known = readMigrations(migrationsFolder("postgresql"));
  if (pendingMigrations(history, known, name).length === 0) return;
  const cause = history.length === 0 ? "holds no Quotegate data" : "is from an earlier release";
  throw new InputError(`${name} ${cause}. Check DATABASE_URL, or start a server on it first.`);
}
