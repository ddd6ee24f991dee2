// The triggers that keep the record from being changed. Prisma's schema cannot state them, and
// SQLite drops a table's triggers when it rebuilds the table, so every migration makes them anew.
import type { Provider } from "./schema-engine";
import { sqliteStatistics } from "./statistics";

interface Guard {
  name: string;
  table: string;
  before: "INSERT" | "UPDATE" | "DELETE" | "TRUNCATE";
  /** In SQL that both databases read. Without it, the statement is always refused. */
  when?: string;
  message: string;
  only?: Provider;
}

/** A cascade deletes the project's row first, so this is false only for the whole project's end. */
const PROJECT_REMAINS = `EXISTS (SELECT 1 FROM "Project" WHERE "id" = OLD."projectId")`;

function keptForGood(table: string, what: string, uniqueKeys: string[][]): Guard[] {
  const unchangeable = `${what} cannot be changed.`;
  const undeletable = `${what} is deleted only with its whole project.`;
  const twins = uniqueKeys.map((columns) => {
    const isSame = columns.map((column) => `"${column}" = NEW."${column}"`).join(" AND ");
    return `EXISTS (SELECT 1 FROM "${table}" WHERE ${isSame})`;
  });
  const guards: Omit<Guard, "name" | "table">[] = [
    { before: "UPDATE", message: unchangeable },
    { before: "DELETE", when: PROJECT_REMAINS, message: undeletable },
    // SQLite's INSERT OR REPLACE deletes a row without running the trigger above.
    { before: "INSERT", when: twins.join(" OR "), message: unchangeable, only: "sqlite" },
    { before: "TRUNCATE", message: undeletable, only: "postgresql" },
  ];
  return guards.map((guard) => ({
    ...guard,
    table,
    name: `${table}_${guard.before.toLowerCase()}`,
  }));
}

const GUARDS: Guard[] = [
  ...keptForGood("AuditEvent", "An audit event", [["id"], ["projectId", "sequence"]]),
  ...keptForGood("Receipt", "A receipt", [["id"], ["scopeId", "number"]]),
  // It may be deleted, which is how a payload is purged.
  {
    name: "AuditPayload_update",
    table: "AuditPayload",
    before: "UPDATE",
    message: "An audit event cannot be changed.",
  },
  {
    name: "Project_log_end",
    table: "Project",
    before: "UPDATE",
    when: `NEW."eventCount" < OLD."eventCount"`,
    message: "An audit log cannot be shortened.",
  },
];

const CREATE: Record<Provider, (guard: Guard) => string> = {
  sqlite: ({ name, table, before, when = "TRUE", message }) =>
    `CREATE TRIGGER "${name}" BEFORE ${before} ON "${table}"
WHEN ${when}
BEGIN SELECT RAISE(ABORT, '${message}'); END;
`,
  postgresql: ({ name, table, before, when = "TRUE", message }) =>
    `CREATE FUNCTION "${name}"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF ${when} THEN RAISE EXCEPTION '${message}'; END IF;
  RETURN ${before === "DELETE" ? "OLD" : "NEW"};
END $$;
CREATE TRIGGER "${name}" BEFORE ${before} ON "${table}"
FOR EACH ${before === "TRUNCATE" ? "STATEMENT" : "ROW"} EXECUTE FUNCTION "${name}"();
`,
};

const DROP: Record<Provider, (name: string) => string> = {
  sqlite: (name) => `DROP TRIGGER IF EXISTS "${name}";\n`,
  postgresql: (name) => `DROP FUNCTION IF EXISTS "${name}" CASCADE;\n`,
};

/** What every migration ends with. */
export function guardsFor(provider: Provider): string {
  const own = GUARDS.filter(({ only = provider }) => only === provider);
  const statistics = provider === "sqlite" ? sqliteStatistics() : "";
  return `${statistics}-- CreateGuards\n${own.map(CREATE[provider]).join("\n")}`;
}

/** The earlier guards go first: SQLite cannot rebuild a table that another's trigger names. */
export function withGuards(provider: Provider, previousMigration: string, sql: string): string {
  const earlier = previousMigration.matchAll(/(?<=^CREATE TRIGGER ")\w+/gm);
  const drops = Array.from(earlier, ([name]) => DROP[provider](name)).join("");
  return [drops && `-- DropGuards\n${drops}`, sql, guardsFor(provider)].filter(Boolean).join("\n");
}
