import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { findRun } from "@/lib/features/runs/run";
import { standingOfVersion, type VersionStanding } from "@/lib/features/sources/standing";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import type { StepKind, StepOutcome } from "@/lib/platform/generated/enums";
import { pageNumber, pageWindow, toPage, type Page } from "@/lib/platform/paging";

/** Pages by what became of them, and searches. `failed` and `skipped` count every kind of step. */
export type CollectTally = Record<Exclude<StepOutcome, "done"> | "searches", number>;

export interface StepRow {
  id: string;
  kind: StepKind;
  target: string;
  reason: string;
  outcome: StepOutcome;
  message: string;
  /** Where a redirect led, if one did. */
  ledTo: string | null;
  at: string;
  version: {
    id: string;
    sourceId: string;
    number: number;
    name: string;
    standing: VersionStanding;
    flags: number;
  } | null;
}

export interface CollectLog extends Page<StepRow> {
  tally: CollectTally;
  /** Whatever `show` leaves out. */
  steps: number;
  show: "problems" | undefined;
}

const DETAILS = {
  omit: { leads: true },
  include: { version: { include: { source: true, _count: { select: { flags: true } } } } },
} as const;

function toRow(step: Prisma.CollectStepGetPayload<typeof DETAILS>): StepRow {
  const { id, kind, target, reason, outcome, message, address, version } = step;
  return {
    ...{ id, kind, target, reason, outcome, message },
    ledTo: address === target ? null : address,
    at: step.createdAt.toISOString(),
    version: version && {
      id: version.id,
      sourceId: version.sourceId,
      number: version.number,
      name: version.source.title || version.source.label,
      standing: standingOfVersion(version, version.source.admittedVersionId),
      flags: version._count.flags,
    },
  };
}

export async function tallyOf(db: Transaction, runId: string): Promise<CollectTally> {
  const tally = { added: 0, newVersion: 0, unchanged: 0, skipped: 0, failed: 0, searches: 0 };
  const groups = await db.collectStep.groupBy({
    by: ["kind", "outcome"],
    where: { runId },
    _count: true,
  });
  for (const { kind, outcome, _count: count } of groups) {
    if (outcome !== "done") tally[outcome] += count;
    else if (kind === "search") tally.searches += count;
  }
  return tally;
}

/** Every search, read and failure of a run, in order. It is empty for a run that fetched nothing. */
export const getCollectLog = projectUseCase({
  permission: "read",
  input: z.object({
    runId: id,
    page: pageNumber.default(1),
    show: z.string().optional(),
  }),
  async run({ db, projectId }, { runId, page, ...input }): Promise<CollectLog> {
    const show = input.show === "problems" ? input.show : undefined;
    await findRun(db, projectId, runId);
    const where: Prisma.CollectStepWhereInput = { runId };
    if (show) where.outcome = { in: ["failed", "skipped"] };
    const steps = await db.collectStep.findMany({
      where,
      orderBy: { position: "asc" },
      ...DETAILS,
      ...pageWindow(page),
    });
    const rows = toPage(steps.map(toRow), page, await db.collectStep.count({ where }));
    const all = await db.collectStep.count({ where: { runId } });
    return { ...rows, steps: all, show, tally: await tallyOf(db, runId) };
  },
});
