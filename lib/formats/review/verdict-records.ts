import { DEEPEST_WRAPPING, isObject } from "@/lib/formats/lists/json";
import {
  cellText,
  columnOf,
  isRemark,
  placeOf,
  spillFault,
  type Table,
} from "@/lib/formats/lists/table";
import { withoutFormulaGuard } from "@/lib/formats/spreadsheet";

// The likeliest name first. The lead's "flag_reason" is never the expert's reason.
const NAMES = {
  claimId: ["claimid", "id", "claimno", "claimnumber", "claim"],
  chapter: ["chapter", "chaptertitle"],
  claimText: ["text", "claimtext", "statement", "claim"],
  status: ["status", "verdict", "expertstatus", "expertverdict", "decision"],
  reason: ["reason", "expertreason", "rationale", "reasons", "comment", "comments"],
  suggestion: ["suggestion", "suggestions", "suggestedfix", "suggestedwording", "correction"],
};

type Field = keyof typeof NAMES;

/** One row or entry as its file gives it. `fault` is what kept it from being read. */
export type VerdictRecord = Record<Field, string> & { place: string; fault?: string };

function columnFor(names: readonly string[], field: Field): number {
  const bare = names.map((name) => name.replace(/\(.*\)/, ""));
  const taken = field === "claimText" ? columnFor(names, "claimId") : -1;
  return columnOf(bare, NAMES[field], taken);
}

export function areVerdictHeadings(names: readonly string[]): boolean {
  return columnFor(names, "claimId") >= 0 && columnFor(names, "status") >= 0;
}

function recordReader(names: string[]): (values: unknown[], place: string) => VerdictRecord {
  const fields = Object.keys(NAMES) as Field[];
  const columns = new Map(fields.map((field) => [field, columnFor(names, field)]));
  return (values, place) => {
    const read = (field: Field): string => {
      const value = values[columns.get(field) ?? -1];
      // A status of `true` is a wrong answer, and must not pass for none.
      const isOdd = field === "status" && value !== null && /boolean|object/.test(typeof value);
      const lines = Array.isArray(value) ? value.map(cellText).join(" ") : value;
      return withoutFormulaGuard(cellText(isOdd ? JSON.stringify(value) : lines)).trim();
    };
    return {
      place,
      claimId: read("claimId"),
      chapter: read("chapter"),
      claimText: read("claimText"),
      status: read("status"),
      reason: read("reason"),
      suggestion: read("suggestion"),
    };
  };
}

export function tableRecords(table: Table): VerdictRecord[] {
  const { names, delimiter } = table;
  const read = recordReader(names);
  const statusColumn = columnFor(names, "status");
  return table.rows
    .filter((row) => !isRemark(row, statusColumn))
    .map(({ line, cells }) => {
      const record = read(cells, placeOf(table, line));
      const spills = delimiter !== null && cells.slice(names.length).some((cell) => cell !== "");
      return spills ? { ...record, fault: `It ${spillFault(delimiter)}` } : record;
    });
}

function isVerdict(value: unknown): boolean {
  return isObject(value) && areVerdictHeadings(Object.keys(value));
}

/** Finds the list inside whatever wraps it, such as `{ "flags": [...] }`. */
function entriesIn(value: unknown, depth: number): unknown[] {
  if (depth > DEEPEST_WRAPPING) return [];
  if (Array.isArray(value)) {
    return value.some(isVerdict) ? value : value.flatMap((inner) => entriesIn(inner, depth + 1));
  }
  if (!isObject(value)) return [];
  const inside = Object.entries(value).flatMap(([key, inner]) => {
    // An object of verdicts may have the claims' ids as its keys.
    const keyed = isObject(inner) && !isVerdict(inner) && { claim_id: key, ...inner };
    const isKeyed = keyed && isVerdict(keyed) && columnFor(Object.keys(keyed), "reason") >= 0;
    return isKeyed ? [keyed] : entriesIn(inner, depth + 1);
  });
  return inside.length === 0 && isVerdict(value) ? [value] : inside;
}

export function jsonRecords(values: unknown[]): VerdictRecord[] {
  // JSON Lines gives one value for each entry.
  return entriesIn(values.length === 1 ? values[0] : values, 0).map((entry, at) => {
    const place = `entry ${at + 1}`;
    if (isObject(entry)) return recordReader(Object.keys(entry))(Object.values(entry), place);
    const fault = "It is not a verdict. Write each with a claim_id, a status and a reason.";
    return { ...recordReader([])([], place), fault };
  });
}
