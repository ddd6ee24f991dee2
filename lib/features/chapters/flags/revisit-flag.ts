import { projectUseCase } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { addDecision } from "@/lib/features/tasks/add-decision";
import { STORED } from "@/lib/features/tasks/decide";
import { isRetry } from "@/lib/features/tasks/retry";
import { ruleOnDispute, rulingInput } from "@/lib/features/tasks/rule-on-dispute";
import { liveDecisions } from "@/lib/features/tasks/standing";
import { WITH_DECISIONS } from "@/lib/features/tasks/sync-tasks";
import { findTask, type Decision, type Task } from "@/lib/features/tasks/task";
import { findUndoable, undoInput } from "@/lib/features/tasks/undo";
import { found, Refusal } from "@/lib/platform/refusal";
import { checkClaims } from "../checking/check-claims";

/** An answer to the expert's request would otherwise be left answering nothing. */
async function requireNothingRestsOn(
  { tx }: MemberWrite,
  { kind, claimId }: Task,
  { sequence }: Decision,
): Promise<void> {
  if (kind !== "judgement") return;
  const requests = await tx.task.findMany({
    where: { claimId, kind: { in: ["suggestion", "question"] } },
    ...WITH_DECISIONS,
  });
  const isActedOn = requests
    .flatMap(({ decisions }) => liveDecisions(decisions))
    .some((later) => later.sequence > sequence && later.verdict !== "skipped");
  if (isActedOn) {
    throw new Refusal("conflict", "The lead has acted on this since. Give a new verdict instead.");
  }
}

export const undoClaimDecision = projectUseCase({
  permission: "flagClaim",
  input: undoInput,
  run: (context, { decisionId, requestId }) =>
    context.write(async (write) => {
      const undo = { verdict: "undone", undoesId: decisionId, requestId } as const;
      if (await isRetry(write.tx, write.actor, undo)) return STORED;
      const { task, decision } = await findUndoable(write.tx, write.actor, decisionId);
      const chapterId = found(task.chapterId, "task");
      if (decision.verdict === "raised" && liveDecisions(task.decisions).at(-1) !== decision) {
        throw new Refusal("conflict", "A colleague has acted on this flag since, so it stays.");
      }
      await requireNothingRestsOn(write, task, decision);
      await addDecision(write, task, undo);
      await checkClaims(write, chapterId, task.claimId ? [task.claimId] : []);
      return STORED;
    }),
});

export const settleClaimDispute = projectUseCase({
  permission: "settle",
  input: rulingInput,
  run: (context, input) =>
    context.write(async (write) => {
      if (await isRetry(write.tx, write.actor, input)) return STORED;
      const task = await findTask(write.tx, write.projectId, input.taskId);
      const chapterId = found(task.chapterId, "task");
      await ruleOnDispute(write, task, input);
      await checkClaims(write, chapterId, task.claimId ? [task.claimId] : []);
      return STORED;
    }),
});
