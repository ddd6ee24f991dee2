import { DriverAdapterError, type MappedError } from "@prisma/driver-adapter-utils";
import Sqlite from "libsql";
import { explained, isOutage } from "@/lib/platform/outage";

function described({
  code,
  rawCode = 1,
  message,
}: InstanceType<typeof Sqlite.SqliteError>): MappedError {
  if (code === "SQLITE_CONSTRAINT_UNIQUE" || code === "SQLITE_CONSTRAINT_PRIMARYKEY") {
    const columns = message.split("constraint failed: ")[1]?.split(", ") ?? [];
    const fields = columns.map((column) => column.slice(column.indexOf(".") + 1));
    return { kind: "UniqueConstraintViolation", constraint: { fields } };
  }
  if (code === "SQLITE_CONSTRAINT_FOREIGNKEY") {
    return { kind: "ForeignKeyConstraintViolation", constraint: { foreignKey: {} } };
  }
  return { kind: "sqlite", extendedCode: rawCode, message };
}

/** An outage is named for a person, and any other error of SQLite's is put as Prisma expects. */
export function forPrisma(error: unknown): unknown {
  const known = explained(error);
  if (isOutage(known) || !(error instanceof Sqlite.SqliteError)) return known;
  const original = { originalCode: String(error.rawCode), originalMessage: error.message };
  return new DriverAdapterError({ ...original, ...described(error) });
}
