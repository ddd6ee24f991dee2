import { readList } from "@/lib/formats/lists/read-list";
import { lettersOf } from "@/lib/formats/lists/table";
import { InputError } from "@/lib/text/input-error";
import { needsSuggestion, VERDICT_STATUSES, type VerdictStatus } from "./statuses";
import {
  areVerdictHeadings,
  jsonRecords,
  tableRecords,
  type VerdictRecord,
} from "./verdict-records";

export type { VerdictStatus } from "./statuses";

export interface ListedVerdict {
  /** "row 4" of a workbook, "line 4" of a CSV file, or "entry 2" of JSON. */
  place: string;
  claimId: string;
  /** This and `claimText` are "" when the file has no such column. */
  chapter: string;
  claimText: string;
  status: VerdictStatus | null;
  reason: string;
  suggestion: string;
  /** Why it cannot be applied, in a sentence or two. */
  problem: string | null;
}

const STATUS_BY_LETTERS = new Map<string, VerdictStatus>([
  ...VERDICT_STATUSES.map((status) => [lettersOf(status), status] as const),
  ["needreview", "needs-review"],
  ["rejected", "reject"],
]);
const CHOICES = "Use accurate, needs-review, reject or unverifiable.";
/** What people put in a cell to say that it is empty. */
const NOTHING = /^(?:n\/a|null|[-–—]+)$/i;

function statusOf(written: string): VerdictStatus | null {
  // "accurate?" is not yet a verdict.
  return written.includes("?") ? null : (STATUS_BY_LETTERS.get(lettersOf(written)) ?? null);
}

function withoutPlaceholders(record: VerdictRecord): VerdictRecord {
  const filled = (cell: string): string => (NOTHING.test(cell) ? "" : cell);
  const { status, reason, suggestion } = record;
  return {
    ...record,
    status: filled(status),
    reason: filled(reason),
    suggestion: filled(suggestion),
  };
}

function isAnswered({ status, reason, suggestion, fault }: VerdictRecord): boolean {
  return fault !== undefined || status + reason + suggestion !== "";
}

function problemOf(record: VerdictRecord, twin: VerdictRecord | undefined): string | null {
  const status = statusOf(record.status);
  if (record.fault !== undefined) return record.fault;
  if (record.claimId === "") return "It has no claim_id. Say which claim it is about.";
  if (twin) return `Claim "${record.claimId}" has a verdict at ${twin.place} too. Keep one.`;
  if (record.status === "") return `It has no status. ${CHOICES}`;
  if (status === null) return `"${record.status}" is not a status. ${CHOICES}`;
  if (record.reason === "") return "It has no reason. Every verdict needs one.";
  if (needsSuggestion(status) && record.suggestion === "") {
    return `It has no suggestion, which the status ${status} needs.`;
  }
  return null;
}

/** Two chapters may each have a C1. */
function keyOf({ chapter, claimId }: VerdictRecord): string {
  return `${chapter}\n${claimId}`.toLowerCase();
}

/** Reads by content. Rows with no status, reason or suggestion are left out. */
export async function readVerdicts(fileName: string, bytes: Uint8Array): Promise<ListedVerdict[]> {
  const list = await readList(fileName, bytes, areVerdictHeadings);
  const records =
    list && ("json" in list ? jsonRecords(list.json) : list.tables.flatMap(tableRecords));
  if (!records?.length) {
    throw new InputError(
      'No list of verdicts was found. Give a flags.json, or a sheet with rows under the headings "claim_id", "status", "reason" and "suggestion".',
    );
  }
  const answered = records.map(withoutPlaceholders).filter(isAnswered);
  const firstTwo = new Map<string, VerdictRecord[]>();
  for (const record of answered) {
    firstTwo.set(keyOf(record), [...(firstTwo.get(keyOf(record)) ?? []), record].slice(0, 2));
  }
  return answered.map((record) => {
    const { place, claimId, chapter, claimText, reason, suggestion } = record;
    // Neither of two verdicts on one claim is applied, since either may be the one that was meant.
    const twin = firstTwo.get(keyOf(record))?.find((other) => other !== record);
    const status = statusOf(record.status);
    const problem = problemOf(record, twin);
    return { place, claimId, chapter, claimText, status, reason, suggestion, problem };
  });
}
