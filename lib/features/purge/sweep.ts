import { setImmediate as letOthersRun } from "node:timers/promises";
import { writeAsServer } from "@/lib/features/projects/write";
import { database, type Transaction } from "@/lib/platform/database/client";
import { updateRows, type RowOf, type Table } from "@/lib/platform/database/rows";
import type { Traces } from "./traces";

/** Few, since a row may hold a whole prompt. */
const ROWS_A_READ = 100;

/** Spread it into a `findMany`, with `id` inside its `where`. */
export interface Window {
  id: { gt: string };
  orderBy: { id: "asc" };
  take: number;
}

export type Change = (tx: Transaction) => Promise<unknown>;

/** Goes through a table a few rows at a time, and takes the project's lock only to change some. */
export async function sweep<Row extends { id: string }>(
  { source }: Traces,
  read: (db: Transaction, window: Window) => Promise<Row[]>,
  changeFor: (row: Row) => Change | null,
): Promise<void> {
  for (let after = ""; ;) {
    const window = { id: { gt: after }, orderBy: { id: "asc" }, take: ROWS_A_READ } as const;
    const rows = await read(database(), window);
    const last = rows.at(-1);
    if (!last) return;
    after = last.id;

    const changes = rows.flatMap((row) => changeFor(row) ?? []);
    if (changes.length > 0) {
      await writeAsServer(source.projectId, async ({ tx }) => {
        for (const change of changes) await change(tx);
      });
    }
    await letOthersRun();
  }
}

/** Null when the row has these values already. */
export function updating<Name extends Table>(
  table: Name,
  row: RowOf<Name> & { id: string },
  erased: Partial<RowOf<Name>>,
): Change | null {
  const columns = Object.keys(erased) as (keyof RowOf<Name>)[];
  if (columns.every((column) => row[column] === erased[column])) return null;
  return (tx) => updateRows(tx, table, { id: row.id } as Partial<typeof row>, erased);
}
