import type { Client } from "pg";
import type { AppliedMigration } from "../migration-history";

export async function tableNames(connection: Client): Promise<string[]> {
  const query = "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1";
  const { rows } = await connection.query<{ tablename: string }>(query);
  return rows.map(({ tablename }) => tablename);
}

export async function readHistory(connection: Client): Promise<AppliedMigration[]> {
  if (!(await tableNames(connection)).includes("_migrations")) return [];
  const query = `SELECT name, checksum FROM "_migrations"`;
  return (await connection.query<AppliedMigration>(query)).rows;
}
