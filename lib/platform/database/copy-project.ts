// Copies one project's rows from one SQLite database to another, byte for byte.
import Sqlite from "libsql";
import { InputError } from "@/lib/text/input-error";
import { projectTables } from "./project-tables";
import { BUSY_TIMEOUT_MS } from "./sqlite/adapter";

/** An account goes by its address alone: no password and no administrator's rights travel. */
const COPY_ACCOUNTS = `
  INSERT INTO main."Account" ("id", "email", "name", "disabledAt", "createdAt")
  SELECT lower(hex(randomblob(16))), "email", "name", "disabledAt", "createdAt" FROM other."Account"
  WHERE "email" NOT IN (SELECT "email" FROM main."Account") AND "id" IN (
    SELECT "accountId" FROM other."Actor" WHERE "projectId" = :projectId AND "removedAt" IS NULL)`;

const LINK_ACTORS = `
  UPDATE main."Actor" SET "accountId" = (
    SELECT here."id" FROM main."Account" AS here JOIN other."Account" AS there USING ("email")
    WHERE there."id" = "Actor"."accountId")
  WHERE "projectId" = :projectId`;

/** All of it or nothing. Both files must be migrated to this release. */
export function copyProject(projectId: string, { from, to }: { from: string; to: string }): void {
  const connection = new Sqlite(to, { timeout: BUSY_TIMEOUT_MS });
  const run = (sql: string): unknown => connection.prepare(sql).run({ projectId });
  try {
    connection.prepare("ATTACH DATABASE ? AS other").run(from);
    // Not IMMEDIATE, which would lock the database that is only read as well.
    connection.exec("PRAGMA synchronous = FULL; PRAGMA foreign_keys = OFF; BEGIN");
    run(COPY_ACCOUNTS);
    for (const { name, columns, condition } of projectTables(connection)) {
      const list = columns.join(", ");
      run(
        `INSERT INTO main."${name}" (${list}) SELECT ${list} FROM other."${name}" WHERE ${condition}`,
      );
    }
    run(LINK_ACTORS);
    if (connection.prepare("PRAGMA main.foreign_key_check").all().length > 0) {
      throw new InputError("The project refers to records that it lacks, so nothing was copied.");
    }
    connection.exec("COMMIT; DETACH DATABASE other");
  } finally {
    if (connection.inTransaction) connection.exec("ROLLBACK");
    connection.close();
  }
}
