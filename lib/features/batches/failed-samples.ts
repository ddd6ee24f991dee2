// Whether people have failed a quote, in this batch or in one that it has left.
import type { SampleKind } from "@/lib/checks/sampling/draw";
import { agreedAnswer, standingAnswers } from "@/lib/features/tasks/standing";
import { WITH_DECISIONS, type StoredTask } from "@/lib/features/tasks/sync-tasks";
import type { Transaction } from "@/lib/platform/database/client";

/**
 * Moving a quote is no way round a verdict on the same words. A disagreement that was left behind
 * can no longer be settled, so its failure counts.
 */
export function hasFailed(
  kind: SampleKind,
  { fingerprint, tasks }: { fingerprint: string; tasks: StoredTask[] },
  batchId: string,
): boolean {
  return tasks.some((task) => {
    if (task.kind !== kind) return false;
    if (task.batchId === batchId) {
      return agreedAnswer(task.decisions, fingerprint)?.verdict === "failed";
    }
    return standingAnswers(task.decisions, fingerprint).some(({ verdict }) => verdict === "failed");
  });
}

export async function quoteHasFailed(
  db: Transaction,
  kind: SampleKind,
  { quoteId, batchId }: { quoteId: string | null; batchId: string },
): Promise<boolean> {
  if (!quoteId) return false;
  const quote = await db.quote.findUniqueOrThrow({
    where: { id: quoteId },
    include: { tasks: WITH_DECISIONS },
  });
  return hasFailed(kind, quote, batchId);
}
