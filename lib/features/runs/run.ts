import type { NewEvent } from "@/lib/features/audit/events";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import { found } from "@/lib/platform/refusal";
import { nameRun, type RunKind } from "./kinds";

/** What a run came to. */
export interface RunOutcome {
  /** One sentence, for lists and the audit log. */
  summary: string;
  /** Where its work went, if not to its own page. */
  link?: { label: string; href: string };
  /** Anything that JSON can hold, for `resultOf`. */
  result?: unknown;
}

/** A run that is stopped or cancelled can be resumed. */
export type RunState = "waiting" | "running" | "done" | "stopped" | "cancelled" | "purged";

/** Leaves out the two columns that can be large. */
export const RUN_DETAILS = {
  omit: { input: true, result: true },
  include: { job: { select: { status: true, error: true } }, actor: { select: { name: true } } },
} as const;

export type Run = Prisma.RunGetPayload<typeof RUN_DETAILS>;

export interface RunRow {
  id: string;
  number: number;
  kind: RunKind;
  title: string;
  state: RunState;
  startedBy: string;
  startedAt: string;
  modelName: string | null;
  progress: { step: string; done: number; total: number };
  stoppedBecause: string | null;
  outcome: Omit<RunOutcome, "result"> | null;
}

export async function findRun(db: Transaction, projectId: string, id: string): Promise<Run> {
  return found(await db.run.findFirst({ where: { id, projectId }, ...RUN_DETAILS }), "run");
}

export function stateOf({ purgedAt, finishedAt, stoppedBecause, job }: Run): RunState {
  if (purgedAt !== null) return "purged";
  if (finishedAt !== null) return "done";
  if (stoppedBecause !== null) return "stopped";
  if (job.status === "queued") return "waiting";
  return job.status === "running" || job.status === "cancelled" ? job.status : "stopped";
}

export function toRunRow(run: Run): RunRow {
  const { id, number, title, modelName } = run;
  const state = stateOf(run);
  return {
    id,
    number,
    title,
    state,
    modelName,
    kind: run.kind as RunKind,
    startedBy: run.actor.name,
    startedAt: run.createdAt.toISOString(),
    progress: { step: run.step, done: run.stepDone, total: run.stepTotal },
    stoppedBecause: state === "stopped" ? (run.stoppedBecause ?? run.job.error) : null,
    outcome: run.outcome === null ? null : (JSON.parse(run.outcome) as RunOutcome),
  };
}

/** What a finished run of this kind kept. */
export async function resultOf<Result>(
  db: Transaction,
  where: { projectId: string; id: string; kind: RunKind },
): Promise<Result> {
  const run = await db.run.findFirst({ where, select: { result: true } });
  return JSON.parse(found(run?.result, "result")) as Result;
}

/** What every event about a run says of it, and where the event belongs. */
export function aboutRun(run: Pick<Run, "id" | "kind" | "number" | "subjectId">): {
  facts: { runId: string; run: string };
  place: Pick<NewEvent, "scopeId" | "subjectId">;
} {
  return {
    facts: { runId: run.id, run: nameRun(run) },
    place: { scopeId: run.id, subjectId: run.subjectId },
  };
}
