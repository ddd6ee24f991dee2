import { projectUseCase } from "@/lib/features/projects/use-case";
import { addDecision } from "@/lib/features/tasks/add-decision";
import { STORED } from "@/lib/features/tasks/decide";
import { isRetry } from "@/lib/features/tasks/retry";
import { ruleOnDispute, rulingInput } from "@/lib/features/tasks/rule-on-dispute";
import { liveDecisions } from "@/lib/features/tasks/standing";
import { findTask } from "@/lib/features/tasks/task";
import { findUndoable, undoInput } from "@/lib/features/tasks/undo";
import { found, Refusal } from "@/lib/platform/refusal";
import { checkClaims } from "./check-claims";

export const undoClaimDecision = projectUseCase({
  permission: "flagClaim",
  input: undoInput,
  run: (context, { decisionId, requestId }) =>
    context.write(async (write) => {
      const undo = { verdict: "undone", undoesId: decisionId, requestId } as const;
      if (await isRetry(write.tx, write.actor, undo)) return STORED;
      const { task, decision } = await findUndoable(write.tx, write.actor, decisionId);
      const id = found(task.claimId, "claim");
      if (decision.verdict === "raised" && liveDecisions(task.decisions).at(-1) !== decision) {
        throw new Refusal("conflict", "A colleague has acted on this flag since, so it stays.");
      }
      await addDecision(write, task, undo);
      await checkClaims(write, { id });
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
      const id = found(task.claimId, "claim");
      await ruleOnDispute(write, task, input);
      await checkClaims(write, { id });
      return STORED;
    }),
});
