import type { Member } from "@/lib/features/projects/member";
import { countWaiting } from "@/lib/features/tasks/blindness";
import { KIND_ORDER } from "@/lib/features/tasks/kinds";
import type { Transaction } from "@/lib/platform/database/client";
import type { TaskKind } from "@/lib/platform/generated/enums";
import type { Figures } from "./figures";

const DAY_MS = 24 * 60 * 60 * 1000;

const AGES: { label: string; from: number | null; to: number | null }[] = [
  { label: "Under a day", from: null, to: 1 },
  { label: "1 to 3 days", from: 1, to: 3 },
  { label: "3 to 7 days", from: 3, to: 7 },
  { label: "1 to 4 weeks", from: 7, to: 28 },
  { label: "Over 4 weeks", from: 28, to: null },
];

const IN_BATCHES: TaskKind[] = [
  "structure",
  "repair",
  "locator",
  "warning",
  "spotCheck",
  "recheck",
  "removal",
];
const ELSEWHERE: TaskKind[] = ["screening", "evidence", "attribution", "relation"];

const PLACES: Record<string, TaskKind[]> = {
  Batches: IN_BATCHES,
  Chapters: KIND_ORDER.filter((kind) => ![...IN_BATCHES, ...ELSEWHERE].includes(kind)),
  "Sources and research": ELSEWHERE,
};

/** A task is as old as the day on which it was first raised, even if it was reopened since. */
export async function openWorkFigures(db: Transaction, reader: Member): Promise<Figures> {
  const now = Date.now();
  const daysAgo = (days: number | null): Date | undefined =>
    days === null ? undefined : new Date(now - days * DAY_MS);
  const rows: Figures["rows"] = [];
  for (const { label, from, to } of AGES) {
    const createdAt = { lte: daysAgo(from), gt: daysAgo(to) };
    const byKind = await countWaiting(db, reader, { createdAt });
    const counts = Object.values(PLACES).map((kinds) => {
      return kinds.reduce((sum, kind) => sum + (byKind.get(kind) ?? 0), 0);
    });
    rows.push({ label, counts });
  }
  return { series: Object.keys(PLACES), rows };
}
