// Whether people have failed a quote, in this batch or in one that it has left.
import type { SampleKind } from "@/lib/checks/sampling/draw";
import { agreedAnswer, standingAnswers } from "@/lib/features/tasks/standing";
import { WITH_DECISIONS, type StoredTask } from "@/lib/features/tasks/sync-tasks";
import type { Transaction } from "@/lib/platform/database/client";

function hasFailure(task: StoredTask, fingerprint: string): boolean {
  return standingAnswers(task.decisions, fingerprint).some(({ verdict }) => verdict === "failed");
}

/**
 * What a sample's task asks about. An edit is how a failed spot-check is mended, but a quote that
 * fails the recheck is removed, so that task stays with the words that were failed.
 */
export function sampledFingerprint(task: StoredTask, ofQuote: string): string {
  return task.kind === "recheck" && hasFailure(task, task.fingerprint) ? task.fingerprint : ofQuote;
}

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
    const judged = sampledFingerprint(task, fingerprint);
    if (task.batchId !== batchId) return hasFailure(task, judged);
    return agreedAnswer(task.decisions, judged)?.verdict === "failed";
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
