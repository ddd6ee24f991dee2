// A task stays after its cause is mended, and a decision after it is undone, so the faults that a
// draft came with can still be counted.
import { SAMPLE_KINDS, type SampleKind } from "@/lib/checks/sampling/draw";
import type { Member } from "@/lib/features/projects/member";
import { hiddenFrom, hiddenInSql } from "@/lib/features/tasks/blindness";
import { IN_ORDER } from "@/lib/features/tasks/standing";
import { VERDICTS } from "@/lib/features/tasks/verdicts";
import type { Transaction } from "@/lib/platform/database/client";
import { among, query } from "@/lib/platform/database/direct";
import { Prisma, type Quote, type Task } from "@/lib/platform/generated/client";
import { plural } from "@/lib/text/plural";
import { draftsOf, type DraftRow } from "./drafts";
import { groupedBy, type Figures, type Limited } from "./figures";
import type { Recent } from "./recent-work";

const MOST_ROWS = 8;

const KINDS = {
  repair: "Failed the quote check",
  uncheckable: "Could not be checked",
  locator: "Wrong locator",
  warning: "Passed with a warning",
  spotCheck: "Wrong at the spot-check",
  recheck: "Wrong at the recheck",
};

interface Failure {
  kind: keyof typeof KINDS;
  quoteId: string;
  distillateId: string;
}

export interface FailureFigures extends Limited {
  byKind: Figures;
  bySource: Figures;
  byDrafter: Figures;
}

type Flagged = Pick<Task, "createdAt"> &
  Pick<Quote, "distillateId" | "status"> & {
    kind: "repair" | "locator" | "warning";
    quoteId: string;
  };

/** The tasks that a check or a failed spot-check raised. These are many, so no relation is loaded. */
function flaggedQuotes(db: Transaction, reader: Member, batchIds: string[]): Promise<Flagged[]> {
  return query(
    db,
    Prisma.sql`
      SELECT t."kind", t."createdAt", t."quoteId", q."distillateId", q."status"
      FROM "Task" t JOIN "Quote" q ON q."id" = t."quoteId"
      WHERE t."batchId" ${among(batchIds)} AND t."kind" IN ('repair', 'locator', 'warning')
        AND NOT ${hiddenInSql(reader, Prisma.sql`t."quoteId"`)}`,
  );
}

async function failuresSeenBy(
  db: Transaction,
  reader: Member,
  batchIds: string[],
): Promise<Failure[]> {
  const samples = await db.task.findMany({
    where: {
      batchId: { in: batchIds },
      kind: { in: [...SAMPLE_KINDS] },
      decisions: { some: { verdict: "failed" } },
      quote: { isNot: hiddenFrom(reader) },
    },
    select: {
      kind: true,
      quote: { select: { id: true, distillateId: true } },
      decisions: { ...IN_ORDER, select: { verdict: true, createdAt: true } },
    },
  });
  const atSampling = samples.flatMap(({ kind, quote, decisions }): Failure[] => {
    const first = decisions.find(({ verdict }) => VERDICTS[verdict].effect === "answer");
    if (!quote || first?.verdict !== "failed") return [];
    return [{ kind: kind as SampleKind, quoteId: quote.id, distillateId: quote.distillateId }];
  });

  const spotChecks = samples.filter(({ kind }) => kind === "spotCheck");
  const spotChecksOf = groupedBy(spotChecks, ({ quote }) => quote?.id ?? "");
  const flagged = await flaggedQuotes(db, reader, batchIds);
  const atChecking = flagged.flatMap(({ kind, createdAt, status, ...about }): Failure[] => {
    if (kind !== "repair") return [{ ...about, kind }];
    // A failed spot-check opens a repair too, which is the same failure.
    const followsSpotCheck = (spotChecksOf.get(about.quoteId) ?? [])
      .flatMap((task) => task.decisions)
      .some((decision) => decision.verdict === "failed" && decision.createdAt <= createdAt);
    if (followsSpotCheck) return [];
    return [{ ...about, kind: status === "uncheckable" ? "uncheckable" : "repair" }];
  });
  const failures = [...atSampling, ...atChecking];
  // A quote that moves to another batch gets its tasks again.
  const distinct = new Map(failures.map((each) => [`${each.kind} ${each.quoteId}`, each]));
  return [...distinct.values()];
}

interface Draft {
  label: string;
  failures: number;
  quotes: number;
}

function worstFirst(drafts: Draft[]): Figures {
  const sum = (label: string, some: Draft[]): Draft => ({
    label,
    failures: some.reduce((all, { failures }) => all + failures, 0),
    quotes: some.reduce((all, { quotes }) => all + quotes, 0),
  });
  const sorted = [...groupedBy(drafts, ({ label }) => label)]
    .map(([label, some]) => sum(label, some))
    .filter(({ failures }) => failures > 0)
    .sort((one, other) => other.failures - one.failures || one.label.localeCompare(other.label));
  const rest = sorted.length > MOST_ROWS ? sorted.splice(MOST_ROWS - 1) : [];
  if (rest.length > 0) sorted.push(sum(plural(rest.length, "other"), rest));
  return {
    series: ["Failures"],
    rows: sorted.map(({ label, failures, quotes }) => {
      return { label, counts: [failures], note: `in ${plural(quotes, "quote")}` };
    }),
  };
}

export async function failureFigures(
  db: Transaction,
  reader: Member,
  batches: Recent,
): Promise<FailureFigures> {
  const failures = await failuresSeenBy(db, reader, batches.ids);
  const failuresIn = groupedBy(failures, ({ distillateId }) => distillateId);
  const drafts = await draftsOf(db, batches.ids, [...failuresIn.keys()]);
  const by = (labelOf: (draft: DraftRow) => string): Draft[] =>
    drafts.map((draft) => ({
      label: labelOf(draft),
      failures: failuresIn.get(draft.id)?.length ?? 0,
      quotes: draft.quotes,
    }));
  const ofKind = groupedBy(failures, ({ kind }) => kind);
  const rows = Object.entries(KINDS).flatMap(([kind, label]) => {
    const count = ofKind.get(kind)?.length;
    return count ? { label, counts: [count] } : [];
  });
  return {
    isCut: batches.isCut,
    byKind: { series: ["Failures"], rows },
    bySource: worstFirst(by(({ source }) => source)),
    byDrafter: worstFirst(by(({ drafter }) => drafter)),
  };
}
