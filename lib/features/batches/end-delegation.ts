import { randomUUID } from "node:crypto";
import type { Rules } from "@/lib/checks/rules";
import { recheckCounts } from "@/lib/features/projects/delegation";
import { toMember } from "@/lib/features/projects/member";
import type { Write } from "@/lib/features/projects/write";
import { addDecision } from "@/lib/features/tasks/add-decision";
import { findTask } from "@/lib/features/tasks/load-tasks";
import { liveDecisions } from "@/lib/features/tasks/standing";
import { ActorKind } from "@/lib/platform/generated/enums";

const NOTE = "The project no longer delegates rechecks to it.";

/**
 * Reopens an open batch's rechecks that were confirmed under a delegation which has since ended.
 * A failure stays, since it opens no gate. Returns the ids of the quotes.
 */
export async function takeBackUndelegated(
  write: Write,
  batchId: string,
  rules: Rules,
): Promise<string[]> {
  const { tx, projectId } = write;
  const undelegated = {
    kind: { in: Object.values(ActorKind).filter((kind) => !recheckCounts(kind, rules)) },
  };
  const rechecks = { batchId, kind: "recheck" } as const;
  await tx.task.updateMany({
    where: { ...rechecks, OR: [{ assignee: undelegated }, { leaseHolder: undelegated }] },
    data: { assigneeId: null, leaseHolderId: null, leaseExpiresAt: null },
  });

  const decisions = await tx.decision.findMany({
    where: { task: rechecks, actor: undelegated },
    include: { actor: true },
    orderBy: { sequence: "asc" },
  });
  const confirmations = liveDecisions(decisions).filter(({ verdict }) => verdict === "confirmed");
  const quoteIds: string[] = [];
  for (const { id, taskId, actor } of confirmations) {
    const task = await findTask(tx, projectId, taskId);
    const onItsBehalf = { ...write, actor: toMember(actor), record: write.recordAsServer };
    const undo = { undoesId: id, note: NOTE, requestId: randomUUID() };
    await addDecision(onItsBehalf, task, { verdict: "undone", ...undo });
    if (task.quoteId) quoteIds.push(task.quoteId);
  }
  return quoteIds;
}
