// Saves the whole database, so that many tests can start from one state that is slow to build.
import { database } from "@/lib/platform/database/client";
import { isPostgresql } from "@/lib/platform/database/location";
import { withoutGuards } from "./database";

export interface Snapshot {
  /** The tables whose rows are no longer those that were saved. */
  changedTables: () => Promise<string[]>;
  restore: () => Promise<void>;
}

export async function takeSnapshot(label = "first"): Promise<Snapshot> {
  const db = database();
  const tables = await db.$queryRawUnsafe<{ name: string }[]>(
    isPostgresql()
      ? "SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public' AND tablename NOT LIKE 'saved %'"
      : "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT LIKE 'saved %'",
  );
  for (const { name } of tables) {
    await db.$executeRawUnsafe(`CREATE TABLE "saved ${label} ${name}" AS SELECT * FROM "${name}"`);
  }

  const comparisons = tables.map(({ name }) => {
    if (isPostgresql()) {
      const digestOf = (table: string) =>
        `(SELECT sum(hashtextextended(t::text, 0)) FROM "${table}" t)`;
      return `SELECT '${name}' AS name WHERE ${digestOf(name)} IS DISTINCT FROM ${digestOf(`saved ${label} ${name}`)}`;
    }
    const [now, saved] = [`SELECT * FROM "${name}"`, `SELECT * FROM "saved ${label} ${name}"`];
    return `SELECT '${name}' AS name WHERE EXISTS (${now} EXCEPT ${saved}) OR EXISTS (${saved} EXCEPT ${now})`;
  });

  async function changedTables() {
    const changed = await db.$queryRawUnsafe<{ name: string }[]>(comparisons.join(" UNION ALL "));
    return changed.map(({ name }) => name);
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
    if (!isPostgresql()) await db.$executeRaw`PRAGMA foreign_keys = ON`;
  }

  return { changedTables, restore };
}
