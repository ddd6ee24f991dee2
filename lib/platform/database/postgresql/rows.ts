// Carries rows between a SQLite file and PostgreSQL. The file's own schema says what the columns are,
// so no table is named here, and a database from an earlier release is carried as well.
import type Sqlite from "libsql";
import type { Client } from "pg";
import { tableNames } from "../project-tables";

/** As SQLite holds it: a time is text and a truth value is 0 or 1. */
export type Row = unknown[];

interface Column {
  /** Quoted, for a statement. */
  name: string;
  type: string;
}

export interface Table {
  name: string;
  columns: Column[];
}

/** A row with a file's chunk is 1 MB, and a statement takes at most 65,535 values. */
const ROWS_AT_ONCE = { withBytes: 8, others: 500 };

/** As Prisma writes a time on SQLite, which compares them as text. */
const TIME_FORMAT = `'YYYY-MM-DD"T"HH24:MI:SS.MS"+00:00"'`;

export function describeTable(file: Sqlite.Database, name: string): Table {
  const query = `SELECT '"' || name || '"' AS name, type FROM pragma_table_info(?)`;
  return { name, columns: file.prepare(query).all(name) as Column[] };
}

/** Each database keeps its own history of migrations. */
export function dataTables(file: Sqlite.Database): Table[] {
  const names = tableNames(file).filter((name) => name !== "_migrations");
  return names.map((name) => describeTable(file, name));
}

function rowsAtOnce({ columns }: Table): number {
  return columns.some(({ type }) => type === "BLOB") ? ROWS_AT_ONCE.withBytes : ROWS_AT_ONCE.others;
}

function insertInto({ name, columns }: Table): string {
  return `INSERT INTO "${name}" (${columns.map((column) => column.name).join(", ")})`;
}

function selectedFromSqlite({ name, type }: Column): string {
  return type === "DATETIME" ? `strftime('%Y-%m-%dT%H:%M:%f+00:00', ${name})` : name;
}

export function* readSqlite(file: Sqlite.Database, table: Table): Generator<Row[]> {
  const { name, columns } = table;
  const list = columns.map(selectedFromSqlite).join(", ");
  const next = file
    .prepare(`SELECT rowid, ${list} FROM "${name}" WHERE rowid > ? ORDER BY rowid LIMIT ?`)
    .raw();
  let last = 0;
  for (;;) {
    const rows = next.all(last, rowsAtOnce(table)) as [number, ...Row][];
    const lastRow = rows.at(-1);
    if (!lastRow) return;
    [last] = lastRow;
    yield rows.map(([, ...row]) => row);
  }
}

function selectedFromPostgresql({ name, type }: Column): string {
  if (type === "DATETIME") return `to_char(${name}, ${TIME_FORMAT})`;
  return type === "BOOLEAN" ? `${name}::int` : name;
}

/** Call it inside a transaction. */
export async function* readPostgresql(
  connection: Client,
  table: Table,
  condition = "TRUE",
): AsyncGenerator<Row[]> {
  const list = table.columns.map(selectedFromPostgresql).join(", ");
  const select = `SELECT ${list} FROM "${table.name}" WHERE ${condition} ORDER BY "rowid"`;
  await connection.query(`DECLARE copied NO SCROLL CURSOR FOR ${select}`);
  const text = `FETCH ${rowsAtOnce(table)} FROM copied`;
  for (;;) {
    const { rows } = await connection.query<Row>({ text, rowMode: "array" });
    if (rows.length === 0) break;
    yield rows;
  }
  await connection.query("CLOSE copied");
}

export async function copyToPostgresql(
  file: Sqlite.Database,
  connection: Client,
  table: Table,
): Promise<void> {
  const width = table.columns.length;
  for (const rows of readSqlite(file, table)) {
    const places = rows.map((row, index) => {
      return `(${row.map((_value, column) => `$${index * width + column + 1}`).join(", ")})`;
    });
    await connection.query(`${insertInto(table)} VALUES ${places.join(", ")}`, rows.flat());
  }
}

export async function copyToSqlite(
  batches: AsyncIterable<Row[]>,
  file: Sqlite.Database,
  table: Table,
): Promise<void> {
  const places = table.columns.map(() => "?").join(", ");
  const insert = file.prepare(`${insertInto(table)} VALUES (${places})`);
  for await (const rows of batches) {
    for (const row of rows) insert.run(row);
  }
}
