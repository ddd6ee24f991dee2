import Sqlite from "libsql";
import { vi } from "vitest";
import { closeDatabase } from "@/lib/platform/database/client";

export interface Statement {
  sql: string;
  rows: number;
  /** The tables that SQLite reads from end to end for it, other than the short one of projects. */
  scans: string[];
}

type Prepare = (this: Sqlite.Database, sql: string) => Sqlite.Statement;

/** Every statement that reads from SQLite while `work` runs. It opens the database anew. */
export async function statementsOf(work: () => Promise<unknown>): Promise<Statement[]> {
  const statements: Statement[] = [];
  const prepare = Reflect.get(Sqlite.prototype, "prepare") as Prepare;
  const watching: Prepare = function (sql) {
    const statement = prepare.call(this, sql);
    const all = statement.all.bind(statement);
    statement.all = (...values: unknown[]) => {
      const rows = all(...values);
      if (!/^\s*SELECT/.test(sql)) return rows;
      const plan = prepare.call(this, `EXPLAIN QUERY PLAN ${sql}`).all(...values);
      const steps = (plan as { detail: string }[]).map(({ detail }) => detail);
      const scans = steps.filter((step) =>
        /^SCAN (?!sub$|(main\.)?Project$|CONSTANT ROW|\(subquery)/.test(step),
      );
      // Prisma writes a search among no ids so. Its plan is a scan, which ends before it begins.
      statements.push({
        sql,
        rows: rows.length,
        scans: /(WHERE \(?|AND )1=0/.test(sql) ? [] : scans,
      });
      return rows;
    };
    return statement;
  };
  await closeDatabase();
  const spy = vi.spyOn(Sqlite.prototype, "prepare").mockImplementation(watching as never);
  try {
    await work();
  } finally {
    spy.mockRestore();
    await closeDatabase();
  }
  return statements;
}
