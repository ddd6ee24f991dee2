// Prisma's client spends several times longer on a statement than SQLite does, even on a raw one. The
// few that run for every decision are therefore handed straight to its driver, in the same transaction.
import { randomUUID } from "node:crypto";
import {
  ColumnTypeEnum,
  type ArgType,
  type SqlDriverAdapterFactory,
  type SqlQuery,
  type SqlQueryable,
} from "@prisma/driver-adapter-utils";
import { Prisma } from "@/lib/platform/generated/client";
import type { Transaction } from "./client";
import { wrapConnections } from "./intercept";
import { isPostgresql } from "./location";

/** Never reaches the database. Whichever connection or transaction is sent it lends itself. */
const LEND = "-- lend";
const AS_GIVEN: ArgType = { scalarType: "unknown", arity: "scalar" };

/** On globalThis, because each of Next's bundles holds its own copy of this module. */
const shared = globalThis as { quotegateLoans?: Map<unknown, SqlQueryable> };
const loansByTicket = (shared.quotegateLoans ??= new Map<unknown, SqlQueryable>());
const borrowed = new WeakMap<Transaction, SqlQueryable>();

export function lendingConnections(factory: SqlDriverAdapterFactory): SqlDriverAdapterFactory {
  return wrapConnections(factory, (connection) => {
    const executeRaw = connection.executeRaw.bind(connection);
    connection.executeRaw = (query) => {
      if (query.sql !== LEND) return executeRaw(query);
      loansByTicket.set(query.args[0], connection);
      return Promise.resolve(0);
    };
  });
}

async function borrow(db: Transaction): Promise<SqlQueryable> {
  const ticket = randomUUID();
  await db.$executeRawUnsafe(LEND, ticket);
  const connection = loansByTicket.get(ticket);
  loansByTicket.delete(ticket);
  if (!connection) throw new Error("This database does not lend its connection.");
  borrowed.set(db, connection);
  return connection;
}

function forDriver({ sql, values }: Prisma.Sql): SqlQuery {
  return { sql, args: values, argTypes: values.map(() => AS_GIVEN) };
}

function decoded(value: unknown, type: number | undefined): unknown {
  if (value === null) return null;
  if (type === ColumnTypeEnum.DateTime) return new Date(value as string);
  if (type === ColumnTypeEnum.Bytes) return new Uint8Array(value as ArrayBuffer);
  return type === ColumnTypeEnum.Boolean ? Boolean(value) : value;
}

/** PostgreSQL counts in 64 bits. */
function withPlainNumbers(row: Record<string, unknown>): unknown {
  for (const [name, value] of Object.entries(row)) {
    if (typeof value === "bigint") row[name] = Number(value);
  }
  return row;
}

/**
 * Columns come in the types that Prisma gives them. The SQL must suit both databases, so select a
 * count and never a comparison, which only PostgreSQL gives as a boolean.
 */
export async function query<Row>(db: Transaction, statement: Prisma.Sql): Promise<Row[]> {
  if (isPostgresql()) {
    const rows = await db.$queryRaw<Record<string, unknown>[]>(statement);
    return rows.map(withPlainNumbers) as Row[];
  }
  const connection = borrowed.get(db) ?? (await borrow(db));
  const { columnNames, columnTypes, rows } = await connection.queryRaw(forDriver(statement));
  return rows.map((values) => {
    const row: Record<string, unknown> = {};
    columnNames.forEach((name, at) => (row[name] = decoded(values[at], columnTypes[at])));
    return row as Row;
  });
}

/** Resolves to the number of rows that it changed. */
export async function execute(db: Transaction, statement: Prisma.Sql): Promise<number> {
  if (isPostgresql()) return db.$executeRaw(statement);
  const connection = borrowed.get(db) ?? (await borrow(db));
  return connection.executeRaw(forDriver(statement));
}

/** Follows a column's name. PostgreSQL refuses an empty list, so one that matches nothing stands in. */
export function among(values: readonly string[]): Prisma.Sql {
  return values.length > 0 ? Prisma.sql`IN (${Prisma.join(values)})` : Prisma.sql`IN (NULL)`;
}
