import { categoryName } from "@/lib/checks/chapter/manual-pass";
import type { Prisma } from "@/lib/platform/generated/client";
import { IN_ORDER } from "./standing";

const SOURCE_LABEL = { select: { source: { select: { label: true } } } } as const;

export const TASK_DETAILS = {
  decisions: { ...IN_ORDER, include: { actor: { select: { name: true } } } },
  assignee: { include: { account: { select: { disabledAt: true } } } },
  leaseHolder: { select: { name: true } },
  distillate: SOURCE_LABEL,
  quote: {
    select: {
      origin: true,
      status: true,
      line: true,
      result: true,
      number: true,
      text: true,
      distillateId: true,
      distillate: SOURCE_LABEL,
      handlers: true,
    },
  },
  claim: { select: { label: true } },
  finding: { select: { label: true, isGrounded: true, run: { select: { number: true } } } },
  sourceFlag: {
    select: { number: true, version: { select: { number: true, ...SOURCE_LABEL.select } } },
  },
} satisfies Prisma.TaskInclude;

export type Task = Prisma.TaskGetPayload<{ include: typeof TASK_DETAILS }>;
export type Decision = Task["decisions"][number];

export const NO_LEASE = { leaseHolderId: null, leaseExpiresAt: null };

export function subjectIdOf(
  task: Pick<Task, "id" | "quoteId" | "claimId" | "distillateId" | "sourceFlagId" | "findingId">,
): string {
  return (
    task.quoteId ??
    task.claimId ??
    task.distillateId ??
    task.sourceFlagId ??
    task.findingId ??
    task.id
  );
}

export function scopeIdOf(task: Pick<Task, "batchId" | "chapterId" | "runId">): string | null {
  return task.batchId ?? task.chapterId ?? task.runId;
}

export function nameQuote(quote: { origin: string; number: number }, source: string): string {
  const kind = quote.origin === "bank" ? "quote" : "findings’ quote";
  return `${kind} ${quote.number} of ${source}`;
}

export function nameSubject(task: Task): string {
  const { quote, claim, category, distillate, sourceFlag, finding } = task;
  if (finding) return `${finding.label} of run ${finding.run.number}`;
  if (quote) return nameQuote(quote, quote.distillate.source.label);
  if (claim) return `claim ${claim.label}`;
  if (category !== null) return `the manual pass of “${categoryName(category)}”`;
  if (sourceFlag) {
    const { number, version } = sourceFlag;
    return `screening flag ${number} of ${version.source.label}, version ${version.number}`;
  }
  return `the distillate of ${distillate?.source.label ?? "a source"}`;
}
