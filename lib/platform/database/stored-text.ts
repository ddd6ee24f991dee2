// PostgreSQL refuses text with a NUL, and SQLite's driver cuts it off there. Stored text is hashed
// and must come back as it was, so a NUL is kept as two characters that Unicode sets aside for such use.
import type { SqlDriverAdapterFactory, SqlQueryable } from "@prisma/driver-adapter-utils";
import { intercept, wrapConnections } from "./intercept";

const ESCAPE = "\uFDD0";
const ESCAPED_NUL = `${ESCAPE}\uFDD1`;
const ESCAPED_ESCAPE = `${ESCAPE}\uFDD2`;

function toStored(value: unknown): unknown {
  if (typeof value !== "string") return value;
  if (!value.includes("\0") && !value.includes(ESCAPE)) return value;
  return value.replaceAll(ESCAPE, ESCAPED_ESCAPE).replaceAll("\0", ESCAPED_NUL);
}

function restoreIn(row: unknown[]): void {
  for (let column = 0; column < row.length; column += 1) {
    const value = row[column];
    if (typeof value !== "string" || !value.includes(ESCAPE)) continue;
    row[column] = value.replaceAll(ESCAPED_NUL, "\0").replaceAll(ESCAPED_ESCAPE, ESCAPE);
  }
}

function escapeThrough(target: SqlQueryable): void {
  intercept(target, (query, send) => send({ ...query, args: query.args.map(toStored) }));
  const queryRaw = target.queryRaw.bind(target);
  target.queryRaw = async (query) => {
    const result = await queryRaw(query);
    for (const row of result.rows) restoreIn(row);
    return result;
  };
}

export function keepingTextWhole(factory: SqlDriverAdapterFactory): SqlDriverAdapterFactory {
  return wrapConnections(factory, escapeThrough);
}
