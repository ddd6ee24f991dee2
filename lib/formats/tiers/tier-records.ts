import { DEEPEST_WRAPPING, isObject } from "@/lib/formats/lists/json";
import type { List } from "@/lib/formats/lists/read-list";
import {
  columnOf,
  isRemark,
  placeOf,
  type Table,
  withSpillRejoined,
} from "@/lib/formats/lists/table";

/** One source's tier as its file gives it, before anything is checked. */
export interface TierRecord {
  /** For messages: "line 4" or "entry 3". */
  place: string;
  sourceId: unknown;
  tier: unknown;
  rationale: unknown;
}

// The likeliest name first.
const SOURCE_NAMES = ["sourceid", "srcid", "id", "sourceno", "source", "src", "file", "filename"];
const TIER_NAMES = ["tier", "tiers", "sourcetier", "tierno", "tiernumber", "tierlevel"];
const RATIONALE_NAMES = [
  "rationale",
  "reason",
  "reasons",
  "justification",
  "why",
  "notes",
  "note",
  "comment",
  "comments",
];

export function areTierHeadings(names: readonly string[]): boolean {
  return columnOf(names, SOURCE_NAMES) >= 0 && columnOf(names, TIER_NAMES) >= 0;
}

function recordFrom(names: readonly string[], values: unknown[], place: string): TierRecord {
  return {
    place,
    sourceId: values[columnOf(names, SOURCE_NAMES)],
    tier: values[columnOf(names, TIER_NAMES)],
    rationale: values[columnOf(names, RATIONALE_NAMES)],
  };
}

function tableRecords(table: Table): TierRecord[] {
  const { names, rows, delimiter } = table;
  const endsInRationale =
    columnOf(names, RATIONALE_NAMES) === names.length - 1 && delimiter !== null;
  const valuesOf = (cells: string[]): string[] =>
    endsInRationale ? withSpillRejoined(table, cells, `${delimiter} `) : cells;
  return rows
    .filter((row) => !isRemark(row, columnOf(names, TIER_NAMES)))
    .map(({ cells, line }) => recordFrom(names, valuesOf(cells), placeOf(table, line)));
}

function hasTier(value: unknown): value is Record<string, unknown> {
  if (!isObject(value)) return false;
  const tier = Object.values(value)[columnOf(Object.keys(value), TIER_NAMES)];
  return tier === null || (tier !== undefined && typeof tier !== "object");
}

/** Finds the list inside whatever wraps it. It may also be an object with ids for keys. */
function entriesIn(value: unknown, depth = 0): unknown[] {
  if (Array.isArray(value)) return depth === 0 || value.some(hasTier) ? value : [];
  if (!isObject(value) || depth > DEEPEST_WRAPPING) return [];
  if (hasTier(value)) return [value];
  const pairs = Object.entries(value);
  const inside = pairs.flatMap(([id, inner]) =>
    hasTier(inner) ? [{ id, ...inner }] : entriesIn(inner, depth + 1),
  );
  const areBareTiers = pairs.every(([, inner]) => typeof inner !== "object");
  return areBareTiers && depth <= 1 && pairs.some(([, inner]) => /^[1-4]$/.test(String(inner)))
    ? pairs.map(([id, tier]) => ({ id, tier }))
    : inside;
}

export function tierRecords(list: List): TierRecord[] {
  if ("tables" in list) return list.tables.flatMap(tableRecords);
  return list.json
    .flatMap((value) => entriesIn(value))
    .map((entry, at) => {
      const fields = isObject(entry) ? entry : {};
      return recordFrom(Object.keys(fields), Object.values(fields), `entry ${at + 1}`);
    });
}
