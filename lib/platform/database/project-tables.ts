// Which rows are one project's, read from the database's own foreign keys: they are the ones that
// deleting the project would delete. So a new table travels with its project without being named.
import type Sqlite from "libsql";

/** These are the server's, or give access to it. A table that is neither here nor a project's is a mistake. */
export const SERVER_TABLES = [
  "_migrations",
  "Account",
  "AccessLink",
  "Identity",
  "KeyedRequest",
  "RateLimit",
  "ServerSetting",
  "Token",
];

export interface ProjectTable {
  name: string;
  /** Quoted, for a statement. */
  columns: string[];
  /** Picks the rows of the project `:projectId` from the attached database `other`. */
  condition: string;
}

interface Link {
  parent: string;
  column: string;
  parentColumn: string;
}

function namesFrom(connection: Sqlite.Database, query: string): string[] {
  return (connection.prepare(query).all() as { name: string }[]).map(({ name }) => name);
}

export function tableNames(connection: Sqlite.Database): string[] {
  const query =
    "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
  return namesFrom(connection, query);
}

/** The keys that every row of the table has, and by which it is deleted. */
function ownersOf(connection: Sqlite.Database, table: string): Link[] {
  const query = `
    SELECT link."table" AS parent, link."from" AS "column", link."to" AS parentColumn
    FROM pragma_foreign_key_list('${table}', 'main') AS link
    JOIN pragma_table_info('${table}', 'main') AS info ON info.name = link."from"
    WHERE link.on_delete = 'CASCADE' AND info."notnull"`;
  return connection.prepare(query).all() as Link[];
}

export function projectTables(connection: Sqlite.Database): ProjectTable[] {
  const candidates = tableNames(connection).filter((name) => !SERVER_TABLES.includes(name));
  const owners = new Map(candidates.map((name) => [name, ownersOf(connection, name)]));
  const conditions = new Map([["Project", `"id" = :projectId`]]);
  // A map's loop also visits what is added on the way, so this goes down from the project.
  for (const [parent, ofParent] of conditions) {
    for (const [name, links] of owners) {
      const link = links.find((each) => each.parent === parent);
      if (!link || conditions.has(name)) continue;
      const parents = `SELECT "${link.parentColumn}" FROM other."${parent}" WHERE ${ofParent}`;
      conditions.set(name, `"${link.column}" IN (${parents})`);
    }
  }
  return [...conditions].map(([name, condition]) => {
    const columns = namesFrom(connection, `SELECT name FROM pragma_table_info('${name}', 'main')`);
    return { name, condition, columns: columns.map((column) => `"${column}"`) };
  });
}
