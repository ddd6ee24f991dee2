import { SAMPLE_KINDS } from "@/lib/checks/sampling/draw";
import { agreedAnswer, liveDecisions } from "@/lib/features/tasks/standing";
import type { StoredTask, TaskPlan } from "@/lib/features/tasks/sync-tasks";
import type { Quote } from "@/lib/platform/generated/client";
import type { TaskCause, TaskKind, Verdict } from "@/lib/platform/generated/enums";
import { fingerprintOf } from "@/lib/text/hash";
import { hasFailed, sampledFingerprint } from "./failed-samples";
import { resultOf } from "./quote";

/** The kinds of task that are answered by changing the quote. */
export const MENDING_KINDS = ["repair", "locator", "warning"] as const;

/** The tasks that one quote calls for in one batch, given all the tasks that it has already. */
export function planQuoteTasks(
  quote: Quote & { tasks: StoredTask[] },
  batch: { id: string; holdsQuote: boolean },
): TaskPlan[] {
  const isPresent = batch.holdsQuote && !quote.droppedAt;
  const storedOf = (kind: TaskKind): StoredTask | undefined =>
    quote.tasks.find((task) => task.kind === kind && task.batchId === batch.id);
  const verdictOf = (kind: TaskKind, fingerprint: string): Verdict | undefined =>
    agreedAnswer(storedOf(kind)?.decisions ?? [], fingerprint)?.verdict;
  const causeFor = (isCalledFor: boolean): TaskCause => {
    if (!batch.holdsQuote) return "gone";
    return isPresent && isCalledFor ? "present" : "mended";
  };
  const plan = (kind: TaskKind, cause: TaskCause, fingerprint: string): TaskPlan => {
    const place = { batchId: batch.id, quoteId: quote.id };
    return { kind, cause, fingerprint, place, stored: storedOf(kind) };
  };

  // When a coordinator declines a removal, the proposal stops standing and its task opens again.
  const timesKept = liveDecisions(storedOf("removal")?.decisions ?? []).filter(({ verdict }) => {
    return verdict === "kept";
  }).length;
  const mending = timesKept ? fingerprintOf([quote.fingerprint, timesKept]) : quote.fingerprint;

  const isAbsent = quote.status === "fail" || quote.status === "uncheckable";
  const failedSpotCheck = hasFailed("spotCheck", quote, batch.id);
  const failedRecheck = hasFailed("recheck", quote, batch.id);
  const warnings = resultOf(quote)?.warnings ?? [];
  const needs = {
    repair: isAbsent || failedSpotCheck,
    locator: quote.status === "misplaced",
    warning: !isAbsent && warnings.length > 0,
  };
  // A waiver or a reading covers the fault that the person saw, and not one that comes after it.
  const fingerprints = {
    repair: fingerprintOf([mending, quote.status === "uncheckable" && !failedSpotCheck]),
    locator: mending,
    warning: fingerprintOf([mending, warnings.map(({ code }) => code)]),
  };
  const isProposed = MENDING_KINDS.some((kind) => {
    return needs[kind] && verdictOf(kind, fingerprints[kind]) === "removalProposed";
  });

  return [
    ...MENDING_KINDS.map((kind) => plan(kind, causeFor(needs[kind]), fingerprints[kind])),
    plan("removal", causeFor(isProposed || failedRecheck), quote.fingerprint),
    // Only a draw makes these.
    ...SAMPLE_KINDS.flatMap((kind) => storedOf(kind) ?? []).map((task) => {
      const fingerprint = sampledFingerprint(task, quote.fingerprint);
      return plan(task.kind, isPresent ? "present" : "gone", fingerprint);
    }),
  ];
}
