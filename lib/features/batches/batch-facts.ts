import type { BatchFacts, SampleFacts } from "@/lib/checks/gates/batch-gate";
import type { SampleKind } from "@/lib/checks/sampling/draw";
import type { Member } from "@/lib/features/projects/member";
import { hiddenFrom, visibleTo } from "@/lib/features/tasks/blindness";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import type { QuoteStatus, TaskKind, TaskState, Verdict } from "@/lib/platform/generated/enums";
import { isOutOfDate, quotesOf, rulesOf, type Batch } from "./batch";
import { screeningOf } from "./source-flags";
import { rechecksNotIndependent } from "./waivers";

interface TaskFilter {
  state?: TaskState;
  verdict?: Verdict;
}

async function taskCounter(
  db: Transaction,
  where: Prisma.TaskWhereInput,
): Promise<(kind: TaskKind, filter?: TaskFilter) => number> {
  const groups = await db.task.groupBy({
    by: ["kind", "state", "verdict"],
    where: { ...where, cause: "present" },
    _count: true,
  });
  return (kind, { state, verdict } = {}) =>
    groups
      .filter((group) => group.kind === kind)
      .filter((group) => state === undefined || group.state === state)
      .filter((group) => verdict === undefined || group.verdict === verdict)
      .reduce((sum, group) => sum + group._count, 0);
}

/** The repairs that neither the machine nor a spot-check of this batch has called for. */
function countFailedElsewhere(db: Transaction, batchId: string, reader?: Member): Promise<number> {
  const quote: Prisma.QuoteWhereInput = {
    status: { notIn: ["fail", "uncheckable"] },
    tasks: { none: { batchId, kind: "spotCheck", verdict: "failed" } },
  };
  const visible = reader ? visibleTo(reader) : {};
  return db.task.count({ where: { ...visible, batchId, kind: "repair", cause: "present", quote } });
}

/**
 * Counts, by a fixed number of queries however large the batch. With a `reader`, verdicts hidden
 * from them count as not given. That never changes whether the gate is open: a recheck still is.
 */
export async function batchFacts(
  db: Transaction,
  batch: Batch,
  reader?: Member,
): Promise<BatchFacts> {
  const rules = rulesOf(batch);
  const sources = batch.entries.map(({ source }) => source);
  const where = quotesOf(batch.id);

  const tasks = await taskCounter(db, { batchId: batch.id });
  const shown = reader
    ? await taskCounter(db, { batchId: batch.id, quote: { isNot: hiddenFrom(reader) } })
    : tasks;
  const sample = (kind: SampleKind): SampleFacts => ({
    drawn: tasks(kind),
    confirmed: shown(kind, { verdict: "confirmed" }),
    failed: shown(kind, { verdict: "failed" }),
    disputed: shown(kind, { state: "disputed" }),
  });
  const groups = await db.quote.groupBy({
    by: ["status"],
    where,
    _count: true,
    _max: { words: true },
  });
  const quotes = (status: QuoteStatus): number =>
    groups.find((group) => group.status === status)?._count ?? 0;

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
      total: groups.reduce((sum, group) => sum + group._count, 0),
      longest: Math.max(0, ...groups.map((group) => group._max.words ?? 0)),
      tooLong: await db.quote.count({ where: { ...where, words: { gt: rules.maxWords } } }),
      unchecked: quotes("waiting"),
      failing: quotes("fail"),
      uncheckable: quotes("uncheckable"),
      waived: await db.task.count({
        where: {
          batchId: batch.id,
          kind: "repair",
          verdict: "waived",
          quote: { ...where, status: "uncheckable" },
        },
      }),
      removalsOpen: shown("removal"),
    },
    locators: { wrong: quotes("misplaced"), waived: tasks("locator", { verdict: "waived" }) },
    warnings: { total: tasks("warning"), read: tasks("warning", { verdict: "read" }) },
    screening: screeningOf(batch),
    spotCheck: {
      ...sample("spotCheck"),
      failedElsewhere: await countFailedElsewhere(db, batch.id, reader),
    },
    recheck: {
      ...sample("recheck"),
      notIndependent: (await rechecksNotIndependent(db, batch.id)).length,
    },
  };
}
