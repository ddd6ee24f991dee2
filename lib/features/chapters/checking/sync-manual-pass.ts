import { allCategories } from "@/lib/checks/chapter/manual-pass";
import type { ChapterRules } from "@/lib/checks/chapter/rules";
import type { Write } from "@/lib/features/projects/write";
import { liveDecisions } from "@/lib/features/tasks/standing";
import {
  syncTasks,
  WITH_DECISIONS,
  type StoredTask,
  type TaskPlan,
} from "@/lib/features/tasks/sync-tasks";
import type { Transaction } from "@/lib/platform/database/client";
import { fingerprintOf } from "@/lib/text/hash";
import { draftFingerprint, idsIn } from "../claim";

/** What a signature on a category records: a mark for each claim that it covers. */
export interface PassDetail {
  claims: string[];
}

/** Short, because a category may hold a thousand and the audit log keeps them all. */
const MARK_LENGTH = 16;

/** For each category that has claims, their marks. */
export async function marksByCategory(
  db: Transaction,
  chapterId: string,
): Promise<Map<string, string[]>> {
  const claims = await db.claim.findMany({
    where: { chapterId, droppedAt: null },
    select: { text: true, sourceIds: true, categories: true },
  });
  const marks = new Map<string, string[]>();
  for (const claim of claims) {
    const mark = draftFingerprint(claim).slice(0, MARK_LENGTH);
    for (const key of idsIn(claim.categories)) {
      if (!marks.has(key)) marks.set(key, []);
      marks.get(key)?.push(mark);
    }
  }
  return marks;
}

/** A signature stands while the category holds nothing that its author has not read. */
function fingerprintFor(marks: string[], stored: StoredTask | undefined): string {
  const covering = liveDecisions(stored?.decisions ?? []).findLast(({ verdict, detail }) => {
    if (verdict !== "signed") return false;
    const signed = new Set((JSON.parse(detail) as PassDetail).claims);
    return marks.every((mark) => signed.has(mark));
  });
  return covering?.fingerprint ?? fingerprintOf(marks.toSorted());
}

export async function syncManualPass(
  write: Write,
  chapterId: string,
  rules: ChapterRules,
): Promise<void> {
  const marks = await marksByCategory(write.tx, chapterId);
  const tasks = await write.tx.task.findMany({
    where: { chapterId, kind: "manualPass" },
    ...WITH_DECISIONS,
  });
  const keys = new Set([
    ...allCategories(rules.categories).map(({ key }) => key),
    ...tasks.flatMap(({ category }) => category ?? []),
  ]);
  const plans = [...keys].map((category): TaskPlan => {
    const stored = tasks.find((task) => task.category === category);
    const own = marks.get(category);
    return {
      kind: "manualPass",
      place: { chapterId, category },
      stored,
      cause: own ? "present" : "gone",
      fingerprint: fingerprintFor(own ?? [], stored),
    };
  });
  await syncTasks(write, plans);
}
