// Between the values that Prisma speaks of and those that SQLite stores.
import {
  ColumnTypeEnum,
  type ArgType,
  type ColumnType,
  type SqlResultSet,
} from "@prisma/driver-adapter-utils";

/** Every type that the migrations declare. */
const DECLARED: Record<string, ColumnType> = {
  TEXT: ColumnTypeEnum.Text,
  INTEGER: ColumnTypeEnum.Int32,
  BIGINT: ColumnTypeEnum.Int64,
  REAL: ColumnTypeEnum.Double,
  BOOLEAN: ColumnTypeEnum.Boolean,
  DATETIME: ColumnTypeEnum.DateTime,
  BLOB: ColumnTypeEnum.Bytes,
};

export interface Columns {
  names: string[];
  /** A computed column has none, and is known by its values. */
  types: (ColumnType | undefined)[];
}

export function columnsOf(described: { name: string; type: string | null }[]): Columns {
  return {
    names: described.map(({ name }) => name),
    types: described.map(({ type }) => DECLARED[type?.toUpperCase() ?? ""]),
  };
}

function typeOfValues(rows: unknown[][], column: number): ColumnType {
  const value = rows.find((row) => row[column] !== null)?.[column];
  if (typeof value === "string") return ColumnTypeEnum.Text;
  return typeof value === "object" ? ColumnTypeEnum.Bytes : ColumnTypeEnum.UnknownNumber;
}

export function toResultSet({ names, types }: Columns, rows: unknown[][]): SqlResultSet {
  const columnTypes = types.map((type, column) => type ?? typeOfValues(rows, column));
  return { columnNames: names, columnTypes, rows };
}

/** Times are compared as text, so all must be written alike. */
function toStoredTime(time: Date): string {
  return time.toISOString().replace("Z", "+00:00");
}

function fromText(text: string, type: ArgType | undefined): unknown {
  if (type?.scalarType === "datetime") return toStoredTime(new Date(text));
  if (type?.scalarType === "bytes") return Buffer.from(text, "base64");
  return type?.scalarType === "bigint" ? BigInt(text) : text;
}

export function toStoredValue(value: unknown, type: ArgType | undefined): unknown {
  if (typeof value === "string") return fromText(value, type);
  if (typeof value === "boolean") return value ? 1 : 0;
  if (value instanceof Date) return toStoredTime(value);
  if (value === undefined || (typeof value === "number" && !Number.isFinite(value))) {
    throw new RangeError(`The database cannot store ${String(value)}.`);
  }
  return value;
}
