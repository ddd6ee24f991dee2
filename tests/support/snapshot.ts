// Saves the whole database, so that many tests can start from one state that is slow to build.
import { database } from "@/lib/platform/database/client";
import { isPostgresql } from "@/lib/platform/database/location";
import { withoutGuards } from "./database";

export interface Snapshot {
  /** The tables whose rows are no longer those that were saved. */
  changedTables: () => Promise<string[]>;
  restore: () => Promise<void>;
}

async function namesFrom(query: string): Promise<string[]> {
  return (await database().$queryRawUnsafe<{ name: string }[]>(query)).map(({ name }) => name);
}

/** Comparing every table is slow on PostgreSQL, so there triggers note which have been written to. */
async function noteWrites(tables: string[], notes: string): Promise<void> {
  const triggers = tables.map(
    (name) => `
      CREATE TRIGGER ${notes} AFTER INSERT OR UPDATE OR DELETE ON "${name}" EXECUTE FUNCTION ${notes}();
      ALTER TABLE "${name}" ENABLE ALWAYS TRIGGER ${notes};`,
  );
  await database().$executeRawUnsafe(`
    CREATE TABLE ${notes} (name text);
    CREATE FUNCTION ${notes}() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN INSERT INTO ${notes} VALUES (TG_TABLE_NAME); RETURN NULL; END';
    ${triggers.join("")}`);
}

export async function takeSnapshot(label = "first"): Promise<Snapshot> {
  const db = database();
  const tables = await namesFrom(
    isPostgresql()
      ? "SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public' AND tablename NOT LIKE 'saved %'"
      : "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT LIKE 'saved %'",
  );
  for (const name of tables) {
    await db.$executeRawUnsafe(`CREATE TABLE "saved ${label} ${name}" AS SELECT * FROM "${name}"`);
  }
  const notes = `"saved ${label} writes"`;
  if (isPostgresql()) await noteWrites(tables, notes);

  async function changedTables() {
    const written = isPostgresql() ? await namesFrom(`SELECT DISTINCT name FROM ${notes}`) : tables;
    const comparisons = written.map((name) => {
      const [now, saved] = [`SELECT * FROM "${name}"`, `SELECT * FROM "saved ${label} ${name}"`];
      return `SELECT '${name}' AS name WHERE EXISTS (${now} EXCEPT ${saved}) OR EXISTS (${saved} EXCEPT ${now})`;
    });
    return written.length === 0 ? [] : namesFrom(comparisons.join(" UNION ALL "));
  }

  async function restore() {
    const changed = await changedTables();
    if (changed.length === 0) return;
    // Otherwise emptying one table would cascade into others that have not changed.
    if (!isPostgresql()) await db.$executeRaw`PRAGMA foreign_keys = OFF`;
    await withoutGuards(async (tx) => {
      for (const name of changed) {
        await tx.$executeRawUnsafe(`DELETE FROM "${name}"`);
        await tx.$executeRawUnsafe(`INSERT INTO "${name}" SELECT * FROM "saved ${label} ${name}"`);
      }
    });
    await db.$executeRawUnsafe(
      isPostgresql() ? `DELETE FROM ${notes}` : "PRAGMA foreign_keys = ON",
    );
  }

  return { changedTables, restore };
}
