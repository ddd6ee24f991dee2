// Databases in the cluster that `npm run test:postgresql` makes.
import { randomUUID } from "node:crypto";
import { withConnection } from "@/lib/platform/database/postgresql/connection";
import { migratePostgresql } from "@/lib/platform/database/postgresql/migrate";

const CLUSTER = process.env.TEST_POSTGRESQL_URL ?? "";
const TEMPLATE = "migrated";

export const IS_POSTGRESQL = CLUSTER !== "";

function urlOf(name: string): string {
  return new URL(name, CLUSTER).href;
}

async function run(statement: string): Promise<void> {
  await withConnection(CLUSTER, (connection) => connection.query(statement));
}

/** Run once, since copying a database is quicker than migrating one. */
export async function setup(): Promise<void> {
  if (!IS_POSTGRESQL) return;
  // A locale that sorts unlike SQLite, as most real databases have.
  await run(`CREATE DATABASE ${TEMPLATE} TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en'`);
  await migratePostgresql(urlOf(TEMPLATE));
}

/** Returns its address. It goes with the cluster, if it is not dropped before. */
export async function createDatabase(options = `TEMPLATE ${TEMPLATE}`): Promise<string> {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await run(`CREATE DATABASE ${name} ${options}`);
  return urlOf(name);
}

export function createEmptyDatabase(): Promise<string> {
  return createDatabase("");
}

export function dropDatabase(url: string): Promise<void> {
  return run(`DROP DATABASE ${new URL(url).pathname.slice(1)} WITH (FORCE)`);
}
