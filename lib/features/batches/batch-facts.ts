import type { BatchFacts, SampleFacts } from "@/lib/checks/gates/batch-gate";
import type { SampleKind } from "@/lib/checks/sampling/draw";
import type { Member } from "@/lib/features/projects/member";
import { hiddenFrom, visibleTo } from "@/lib/features/tasks/blindness";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import type { QuoteStatus, TaskKind, TaskState, Verdict } from "@/lib/platform/generated/enums";
import { distillateIdsOf, isOutOfDate, quotesOf, rulesOf, type Batch } from "./batch";
import { screeningOf } from "./source-flags";
import { rechecksNotIndependent } from "./waivers";

interface TaskFilter {
  state?: TaskState;
  verdict?: Verdict;
}

type TaskCounter = (kind: TaskKind, filter?: TaskFilter) => number;

function sum(groups: { _count: number }[]): number {
  return groups.reduce((all, { _count }) => all + _count, 0);
}

async function taskCounters(
  db: Transaction,
  where: Prisma.TaskWhereInput,
): Promise<(batch: Batch) => TaskCounter> {
  const groups = await db.task.groupBy({
    by: ["batchId", "kind", "state", "verdict"],
    where: { ...where, cause: "present" },
    _count: true,
  });
  return ({ id }) => {
    return (kind, { state, verdict } = {}) =>
      sum(
        groups
          .filter((group) => group.batchId === id && group.kind === kind)
          .filter((group) => state === undefined || group.state === state)
          .filter((group) => verdict === undefined || group.verdict === verdict),
      );
  };
}

/** The repairs that the machine has not called for, with the batches whose spot-checks have. */
function repairsOfSoundQuotes(
  db: Transaction,
  batchId: { in: string[] },
  reader?: Member,
): Promise<{ batchId: string | null; quote: { tasks: { batchId: string | null }[] } | null }[]> {
  const quote: Prisma.QuoteWhereInput = { status: { notIn: ["fail", "uncheckable"] } };
  const failed = { kind: "spotCheck", verdict: "failed" } as const;
  return db.task.findMany({
    where: { ...(reader && visibleTo(reader)), batchId, kind: "repair", cause: "present", quote },
    select: {
      batchId: true,
      quote: { select: { tasks: { where: failed, select: { batchId: true } } } },
    },
  });
}

/**
 * Counts, by a fixed number of queries however many and large the batches. With a `reader`, verdicts
 * hidden from them count as not given. That never changes whether a gate is open: a recheck still is.
 */
export async function factsOfBatches(
  db: Transaction,
  batches: Batch[],
  reader?: Member,
): Promise<(batch: Batch) => BatchFacts> {
  const batchId = { in: batches.map(({ id }) => id) };
  const present = quotesOf(...batches);
  const tasksOf = await taskCounters(db, { batchId });
  const shownOf = reader
    ? await taskCounters(db, { batchId, quote: { isNot: hiddenFrom(reader) } })
    : tasksOf;
  const statuses = await db.quote.groupBy({
    by: ["distillateId", "status"],
    where: present,
    _count: true,
    _max: { words: true },
  });
  const [lowestLimit = 0] = batches.map((batch) => rulesOf(batch).maxWords).sort((a, b) => a - b);
  const lengths = await db.quote.groupBy({
    by: ["distillateId", "words"],
    where: { ...present, words: { gt: lowestLimit } },
    _count: true,
  });
  const waived = await db.task.groupBy({
    by: ["batchId"],
    where: {
      batchId,
      kind: "repair",
      cause: { not: "gone" },
      verdict: "waived",
      quote: { ...present, status: "uncheckable" },
    },
    _count: true,
  });
  const repairs = await repairsOfSoundQuotes(db, batchId, reader);
  const notIndependent = await rechecksNotIndependent(db, batchId.in);

  return (batch) => {
    const rules = rulesOf(batch);
    const sources = batch.entries.map(({ source }) => source);
    const distillateIds = new Set(distillateIdsOf(batch));
    const isHeld = ({ distillateId }: { distillateId: string }): boolean =>
      distillateIds.has(distillateId);
    const isOwn = (row: { batchId: string | null }): boolean => row.batchId === batch.id;
    const [tasks, shown, groups] = [tasksOf(batch), shownOf(batch), statuses.filter(isHeld)];
    const quotes = (status: QuoteStatus): number =>
      sum(groups.filter((group) => group.status === status));
    const sample = (kind: SampleKind): SampleFacts => ({
      drawn: tasks(kind),
      confirmed: shown(kind, { verdict: "confirmed" }),
      failed: shown(kind, { verdict: "failed" }),
      disputed: shown(kind, { state: "disputed" }),
    });
    const failedElsewhere = repairs.filter(isOwn).filter(({ quote }) => !quote?.tasks.some(isOwn));

    return {
      rules,
      sources: {
        total: sources.length,
        withoutDistillate: sources.filter(({ distillate }) => !distillate).length,
        notAdmitted: sources.filter(({ admittedVersion }) => !admittedVersion).length,
        outOfDate: sources.filter((source) => isOutOfDate(source, rules)).length,
      },
      distillates: {
        incomplete: tasks("structure"),
        waived: tasks("structure", { verdict: "waived" }),
      },
      quotes: {
        total: sum(groups),
        longest: Math.max(0, ...groups.map((group) => group._max.words ?? 0)),
        tooLong: sum(lengths.filter(isHeld).filter(({ words }) => words > rules.maxWords)),
        unchecked: quotes("waiting"),
        failing: quotes("fail"),
        uncheckable: quotes("uncheckable"),
        waived: sum(waived.filter(isOwn)),
        removalsOpen: shown("removal"),
      },
      locators: { wrong: quotes("misplaced"), waived: tasks("locator", { verdict: "waived" }) },
      warnings: { total: tasks("warning"), read: tasks("warning", { verdict: "read" }) },
      screening: screeningOf(batch),
      spotCheck: { ...sample("spotCheck"), failedElsewhere: failedElsewhere.length },
      recheck: { ...sample("recheck"), notIndependent: notIndependent.filter(isOwn).length },
    };
  };
}

export async function batchFacts(
  db: Transaction,
  batch: Batch,
  reader?: Member,
): Promise<BatchFacts> {
  return (await factsOfBatches(db, [batch], reader))(batch);
}
