// One project on its way out of PostgreSQL or into it. It passes through a SQLite file, so that
// `copyProject` alone decides what travels.
import { pathToFileURL } from "node:url";
import type Sqlite from "libsql";
import { escapeLiteral, type Client } from "pg";
import { copyProject } from "../copy-project";
import { connect, migrate } from "../migrate";
import { projectTables } from "../project-tables";
import { withScratchFile } from "../scratch-file";
import { snapshotInto } from "./backup";
import { withConnection } from "./connection";
import { copyToPostgresql, describeTable } from "./rows";

/** The update changes nothing. It makes an account that is already here give its id too. */
const FIND_OR_ADD_ACCOUNT = `
  INSERT INTO "Account" ("id", "email", "name", "disabledAt", "createdAt") VALUES ($1, $2, $3, $4, $5)
  ON CONFLICT ("email") DO UPDATE SET "name" = "Account"."name" RETURNING "id"`;

/** By table: the project's own rows, and its members' accounts. */
function conditionsFor(projectId: string, file: Sqlite.Database): Map<string, string> {
  const id = escapeLiteral(projectId);
  const conditions = new Map([
    ["Account", `"id" IN (SELECT "accountId" FROM "Actor" WHERE "projectId" = ${id})`],
  ]);
  for (const { name, condition } of projectTables(file)) {
    conditions.set(
      name,
      condition.replaceAll('other."', '"').replaceAll(":projectId", () => id),
    );
  }
  return conditions;
}

export function copyProjectOut(url: string, projectId: string, to: string): Promise<void> {
  return withScratchFile(async (from) => {
    await snapshotInto(from, url, (file) => {
      const conditions = conditionsFor(projectId, file);
      return (table) => conditions.get(table);
    });
    copyProject(projectId, { from, to });
  });
}

/** Points the file's actors at this server's accounts, and adds those that it lacks. */
async function linkAccounts(file: Sqlite.Database, connection: Client): Promise<void> {
  const query = `SELECT "id", "email", "name", "disabledAt", "createdAt" FROM "Account"`;
  const relink = file.prepare(`UPDATE "Actor" SET "accountId" = ? WHERE "accountId" = ?`);
  file.exec("PRAGMA foreign_keys = OFF");
  for (const account of file.prepare(query).raw().all() as unknown[][]) {
    const here = await connection.query<{ id: string }>(FIND_OR_ADD_ACCOUNT, account);
    relink.run(here.rows[0]?.id, account[0]);
  }
}

/** All of it or nothing. */
export function copyProjectIn(url: string, projectId: string, from: string): Promise<void> {
  // The names of tables and columns are taken from a file of our own, never from the one that came.
  return withScratchFile(async (to) => {
    migrate(pathToFileURL(to).href);
    copyProject(projectId, { from, to });
    const file = connect(to);
    try {
      await withConnection(url, async (connection) => {
        await connection.query("BEGIN; SET CONSTRAINTS ALL DEFERRED");
        await linkAccounts(file, connection);
        for (const { name } of projectTables(file)) {
          await copyToPostgresql(file, connection, describeTable(file, name));
        }
        await connection.query("COMMIT");
      });
    } finally {
      file.close();
    }
  });
}
