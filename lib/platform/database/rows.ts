// The plainest statements of `direct.ts`, with the schema's types. Anything off the path of a decision
// or an upload is better left to Prisma.
import { Prisma } from "@/lib/platform/generated/client";
import type { Transaction } from "./client";
import { execute, query } from "./direct";

export type Table = keyof Prisma.TypeMap["model"];
export type RowOf<Name extends Table> = Prisma.TypeMap["model"][Name]["payload"]["scalars"];
type Column<Name extends Table> = keyof RowOf<Name> & string;

/** Every column that it names must have that value. */
type Match<Name extends Table> = Partial<RowOf<Name>>;

/** Keeps a statement short enough to be compiled only once. */
const ROWS_A_STATEMENT = 100;

function named(...names: string[]): Prisma.Sql {
  return Prisma.raw(names.map((name) => `"${name}"`).join(", "));
}

function whereClause(match: object): Prisma.Sql {
  const conditions = Object.entries(match).map(([column, value]: [string, unknown]) => {
    // Prisma would pass over it, and so match more rows than were meant.
    if (value === undefined) throw new Error(`No value was given for the column ${column}.`);
    if (value === null) return Prisma.sql`${named(column)} IS NULL`;
    return Prisma.sql`${named(column)} = ${value}`;
  });
  return Prisma.join(conditions, " AND ", "WHERE ");
}

/** In no particular order. */
export function selectRows<Name extends Table, Picked extends Column<Name> = Column<Name>>(
  db: Transaction,
  table: Name,
  match: Match<Name>,
  columns?: Picked[],
): Promise<Pick<RowOf<Name>, Picked>[]> {
  const selected = columns ? named(...columns) : Prisma.raw("*");
  return query(db, Prisma.sql`SELECT ${selected} FROM ${named(table)} ${whereClause(match)}`);
}

/** For a match that at most one row can meet. */
export async function selectRow<Name extends Table, Picked extends Column<Name> = Column<Name>>(
  db: Transaction,
  table: Name,
  match: Match<Name>,
  columns?: Picked[],
): Promise<Pick<RowOf<Name>, Picked> | null> {
  const [row] = await selectRows(db, table, match, columns);
  return row ?? null;
}

export async function countRows<Name extends Table>(
  db: Transaction,
  table: Name,
  match: Match<Name>,
): Promise<number> {
  const counting = Prisma.sql`SELECT count(*) AS "count" FROM ${named(table)} ${whereClause(match)}`;
  const [row] = await query<{ count: number }>(db, counting);
  return row?.count ?? 0;
}

/** It takes whole rows, since most of the schema's defaults are filled in by Prisma's client. */
export async function insertRows<Name extends Table>(
  tx: Transaction,
  table: Name,
  rows: RowOf<Name>[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}) as Column<Name>[];
  for (let start = 0; start < rows.length; start += ROWS_A_STATEMENT) {
    const tuples = rows.slice(start, start + ROWS_A_STATEMENT).map((row) => {
      return Prisma.sql`(${Prisma.join(columns.map((column) => row[column]))})`;
    });
    const into = Prisma.sql`${named(table)} (${named(...columns)})`;
    await execute(tx, Prisma.sql`INSERT INTO ${into} VALUES ${Prisma.join(tuples)}`);
  }
}

/** Resolves to the number of rows that matched. */
export function updateRows<Name extends Table>(
  tx: Transaction,
  table: Name,
  match: Match<Name>,
  changes: Partial<RowOf<Name>>,
): Promise<number> {
  const settings = Object.entries(changes)
    .filter(([, value]) => value !== undefined)
    .map(([column, value]) => Prisma.sql`${named(column)} = ${value}`);
  const set = Prisma.join(settings);
  return execute(tx, Prisma.sql`UPDATE ${named(table)} SET ${set} ${whereClause(match)}`);
}
