import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Span } from "@/lib/text/span";
import type { Search } from "./hits";

const ROWS_AT_ONCE = 2000;
const MOST_ROWS = 50_000;

export interface Window {
  where: { id: { gt: string } };
  orderBy: { id: "asc" };
  take: number;
}

export interface Match {
  id: string;
  text: string;
  spans: Span[];
}

export interface Scanned {
  /** Those that hold the words as typed come first. */
  matches: Match[];
  hasMore: boolean;
  shortfall: string | null;
}

/**
 * Matches here and not in SQL, where SQLite and PostgreSQL disagree on case and neither knows
 * accents or curly quotes. It reads in short queries, so that nobody's write waits for it.
 */
export async function scan(
  { query, take }: Search,
  what: string,
  read: (window: Window) => Promise<{ id: string; text: string }[]>,
  mostRows = MOST_ROWS,
): Promise<Scanned> {
  const asTyped: Match[] = [];
  const scattered: Match[] = [];
  let shortfall: string | null = null;
  let [after, rowsRead] = ["", 0];
  while (asTyped.length <= take && shortfall === null) {
    const size = Math.min(ROWS_AT_ONCE, mostRows - rowsRead);
    const rows = await read({
      where: { id: { gt: after } },
      orderBy: { id: "asc" },
      take: size + 1,
    });
    for (const { id, text } of rows.slice(0, size)) {
      const spans = query.findIn(text);
      if (spans) (spans.length === 1 ? asTyped : scattered).push({ id, text, spans });
      after = id;
    }
    rowsRead += size;
    if (rows.length <= size) break;
    if (rowsRead >= mostRows) {
      shortfall = `Only ${mostRows.toLocaleString("en")} of this project’s ${what} were searched.`;
    }
    await letOthersRun();
  }
  const matches = [...asTyped, ...scattered];
  return { matches: matches.slice(0, take), hasMore: matches.length > take, shortfall };
}

/** Joins matches with the rest of their records, which only the few hits need. */
export function withRows<Row extends { id: string }>(
  matches: Match[],
  rows: Row[],
): (Match & { row: Row })[] {
  return matches.flatMap((match) => {
    const row = rows.find(({ id }) => id === match.id);
    return row ? [{ ...match, row }] : [];
  });
}
