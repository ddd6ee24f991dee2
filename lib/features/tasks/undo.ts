import { z } from "zod";
import type { Member } from "@/lib/features/projects/member";
import { id, type ProjectContext } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import type { Transaction } from "@/lib/platform/database/client";
import { found, Refusal } from "@/lib/platform/refusal";
import { addDecision } from "./add-decision";
import { requestId, STORED, type Decided } from "./decide";
import { findTask } from "./load-tasks";
import { isRetry } from "./retry";
import { liveDecisions } from "./standing";
import { type Decision, type Task } from "./task";

export const undoInput = z.object({ decisionId: id, requestId });

/** Their own last word on the task. A waiver of independence stays, since an answer may rest on it. */
export function undoableBy(task: Task, actorId: string): Decision | undefined {
  if (task.state === "retired") return undefined;
  return liveDecisions(task.decisions).findLast((decision) => {
    return decision.actorId === actorId && decision.verdict !== "independenceWaived";
  });
}

export async function findUndoable(
  db: Transaction,
  actor: Member,
  decisionId: string,
): Promise<{ task: Task; decision: Decision }> {
  const stored = await db.decision.findFirst({
    where: { id: decisionId, task: { projectId: actor.projectId } },
  });
  const task = await findTask(db, actor.projectId, found(stored, "decision").taskId);
  const decision = undoableBy(task, actor.id);
  if (decision?.id !== decisionId) {
    throw new Refusal("conflict", "You can undo only your own last decision on a task.");
  }
  return { task, decision };
}

interface Undoing {
  /** Refuses a task that is not of the caller's kind, or a decision that must stay. */
  before: (write: MemberWrite, task: Task, decision: Decision) => unknown;
  after?: (write: MemberWrite, task: Task, decision: Decision) => Promise<void>;
}

/** For a decision that left every text as it was, so that one write can take it back. */
export function undoDecision(
  context: ProjectContext,
  input: z.output<typeof undoInput>,
  { before, after }: Undoing,
): Promise<Decided> {
  return context.write(async (write) => {
    const undo = {
      verdict: "undone",
      undoesId: input.decisionId,
      requestId: input.requestId,
    } as const;
    if (await isRetry(write.tx, write.actor, undo)) return STORED;
    const { task, decision } = await findUndoable(write.tx, write.actor, input.decisionId);
    await before(write, task, decision);
    await addDecision(write, task, undo);
    await after?.(write, task, decision);
    return STORED;
  });
}
