import { lettersOf } from "@/lib/formats/lists/table";

/** One claim as its file gives it, before anything is checked. */
export interface ClaimRecord {
  /** For messages: "line 4" or "entry 3". */
  place: string;
  id: unknown;
  text: unknown;
  sources: unknown[];
}

/** Where each field stands among the headings of a table or the keys of an object. */
export interface Columns {
  id: number | null;
  text: number | null;
  sources: number[];
}

// The likeliest name first. Names are compared by their letters alone.
const TEXT_NAMES = ["text", "claimtext", "statement", "wording", "claim", "claims"];
const ID_NAMES = ["claimid", "id", "claimno", "claimnumber", "claim", "no", "number", "#"];
const SOURCE_NAMES = [
  /^(?:cited)?sourcesids?$|^(?:cited)?sourceids?$/,
  /^(?:cited)?sources?(?:cited)?$/,
  /^(?:citations?|cites|references?|src|srcid)$/,
];

export function findColumns(names: readonly string[]): Columns {
  const keys = names.map(lettersOf);
  const first = (wanted: string[], taken: number | null = null): number | null =>
    wanted.map((name) => keys.indexOf(name)).find((at) => at >= 0 && at !== taken) ?? null;
  const text = first(TEXT_NAMES);
  const sources = SOURCE_NAMES.map((name) =>
    keys.flatMap((key, at) => (name.test(key) ? [at] : [])),
  );
  return {
    text,
    id: first(ID_NAMES, text),
    sources: sources.find(({ length }) => length > 0) ?? [],
  };
}

/** Whether they name a column of text, and one of ids or sources. */
export function areClaimHeadings(names: readonly string[]): boolean {
  const { text, id, sources } = findColumns(names);
  return text !== null && (id !== null || sources.length > 0);
}

export function recordFrom(
  values: readonly unknown[],
  columns: Columns,
  place: string,
): ClaimRecord {
  return {
    place,
    id: columns.id === null ? undefined : values[columns.id],
    text: columns.text === null ? undefined : values[columns.text],
    sources: columns.sources.map((at) => values[at]),
  };
}
