// What Prisma's schema cannot say, and makes PostgreSQL's tables behave as SQLite's do.

/** Text sorts by its bytes whatever the database's locale, and no upgrade of that can spoil an index. */
function sortingByBytes(sql: string): string {
  return sql.replace(/(?<=" |DATA TYPE )TEXT\b/g, 'TEXT COLLATE "C"');
}

/**
 * A copy fills tables that refer to each other, so it must be able to put every check off. NO ACTION
 * always waits, since PostgreSQL would otherwise check it before a cascade had reached the row.
 */
function withDeferrableKeys(sql: string): string {
  return sql.replace(/( FOREIGN KEY .*);$/gm, (_statement, key: string) => {
    const start = key.includes("ON DELETE NO ACTION") ? "DEFERRED" : "IMMEDIATE";
    return `${key} DEFERRABLE INITIALLY ${start};`;
  });
}

/** SQLite numbers the rows of every table as they come, and lists rely on it to settle ties. */
function withRowIds(sql: string): string {
  return sql.replace(/,\n\n(?= {4}CONSTRAINT "\w+_pkey")/g, ',\n    "rowid" BIGSERIAL,\n\n');
}

/** Every database has it, and even asking needs a right that the server's role may lack. */
const CREATE_PUBLIC_SCHEMA = '-- CreateSchema\nCREATE SCHEMA IF NOT EXISTS "public";\n\n';

export function adaptForPostgresql(sql: string): string {
  const steps = [sortingByBytes, withDeferrableKeys, withRowIds];
  return steps.reduce((adapted, step) => step(adapted), sql.replace(CREATE_PUBLIC_SCHEMA, ""));
}
