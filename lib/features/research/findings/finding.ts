import type { Passage } from "@/lib/features/chapters/evidence";
import { agreedAnswer, IN_ORDER } from "@/lib/features/tasks/standing";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import { found } from "@/lib/platform/refusal";

export const FINDING_STATUSES = ["waiting", "accepted", "dropped"] as const;
export type FindingStatus = (typeof FINDING_STATUSES)[number];

/** A finding with what has become of it. `Body` is whatever its kind of run keeps. */
export interface Finding<Body> {
  id: string;
  taskId: string;
  position: number;
  label: string;
  source: Passage["source"];
  /** As a person corrected it, if one did. */
  body: Body;
  isProposed: boolean;
  /** What the run proposed, unless it waits for a person or one has decided it. */
  status: FindingStatus;
  decision: { by: string; at: string; note: string } | null;
}

/** What a decision about a finding records. */
export interface FindingDetail<Body> {
  corrected?: Body;
}

const DETAILS = {
  source: { select: { label: true, title: true } },
  task: { include: { decisions: { ...IN_ORDER, include: { actor: { select: { name: true } } } } } },
} satisfies Prisma.FindingInclude;

const WAITING: Prisma.TaskWhereInput = { state: { in: ["open", "disputed"] } };

export const WITH_STATUS: Record<FindingStatus, Prisma.FindingWhereInput> = {
  waiting: { task: WAITING },
  accepted: {
    OR: [{ task: { verdict: "accepted" } }, { isProposed: true, task: { state: "retired" } }],
  },
  dropped: {
    OR: [{ task: { verdict: "dropped" } }, { isProposed: false, task: { state: "retired" } }],
  },
};

function toFinding<Body>(
  row: Prisma.FindingGetPayload<{ include: typeof DETAILS }>,
): Finding<Body> {
  const { id, position, label, sourceId, readingId, isProposed } = row;
  const task = found(row.task, "task");
  const answer = agreedAnswer(task.decisions, task.fingerprint);
  const detail = JSON.parse(answer?.detail ?? "{}") as FindingDetail<Body>;
  const counts = answer ? answer.verdict === "accepted" : isProposed;
  const settled = counts ? "accepted" : "dropped";
  return {
    id,
    position,
    label,
    isProposed,
    taskId: task.id,
    source: { ...row.source, sourceId, readingId },
    body: detail.corrected ?? (JSON.parse(row.body) as Body),
    status: task.state === "open" || task.state === "disputed" ? "waiting" : settled,
    decision: answer
      ? { by: answer.actor.name, at: answer.createdAt.toISOString(), note: answer.note }
      : null,
  };
}

/** In their order. The caller has made sure that the run is the project's. */
export async function findingsOf<Body>(
  db: Transaction,
  where: Prisma.FindingWhereInput & { runId: string },
  window: { skip?: number; take?: number } = {},
): Promise<Finding<Body>[]> {
  const orderBy = { position: "asc" } as const;
  const rows = await db.finding.findMany({ where, orderBy, include: DETAILS, ...window });
  return rows.map((row) => toFinding<Body>(row));
}

export async function countFindings(
  db: Transaction,
  runId: string,
): Promise<Record<FindingStatus, number>> {
  const count = (status: FindingStatus): Promise<number> =>
    db.finding.count({ where: { runId, ...WITH_STATUS[status] } });
  return {
    waiting: await count("waiting"),
    accepted: await count("accepted"),
    dropped: await count("dropped"),
  };
}
