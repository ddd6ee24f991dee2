import { z } from "zod";
import { requestRefreshOf } from "@/lib/features/projects/refresh";
import { projectUseCase } from "@/lib/features/projects/use-case";
import type { Write } from "@/lib/features/projects/write";
import { addDecision } from "@/lib/features/tasks/add-decision";
import { aboutTask, answer, note, requireAnswerable, STORED } from "@/lib/features/tasks/decide";
import { findTask } from "@/lib/features/tasks/load-tasks";
import { isRetry } from "@/lib/features/tasks/retry";
import { ruleOnDispute, rulingInput } from "@/lib/features/tasks/rule-on-dispute";
import { findUndoable, undoInput } from "@/lib/features/tasks/undo";
import { found } from "@/lib/platform/refusal";

const judgement = aboutTask
  .extend({ verdict: z.enum(["harmless", "aimedAtModel"]), note: note.default("") })
  .refine(
    (input) => input.verdict === "harmless" || input.note !== "",
    "Say what it tries to make a model do.",
  );

/** An answer can lapse or restore an approval, and with it the rules that its batch is checked by. */
async function refreshIfEverApproved(write: Write, sourceId: string): Promise<void> {
  const where = { batch: { entries: { some: { sourceId } } } };
  if ((await write.tx.approval.count({ where })) > 0)
    await requestRefreshOf(write, sourceId, "none");
}

export const decideSourceFlag = projectUseCase({
  permission: "screen",
  input: judgement,
  run: (context, input) =>
    context.write(async (write) => {
      if (await isRetry(write.tx, write.actor, input)) return STORED;
      const task = await findTask(write.tx, write.projectId, input.taskId);
      requireAnswerable(task, write.actor, { ...input, kinds: ["screening"] });
      const decided = await answer(write, task, input);
      await refreshIfEverApproved(write, found(task.sourceId, "flag"));
      return decided;
    }),
});

export const undoSourceFlagDecision = projectUseCase({
  permission: "screen",
  input: undoInput,
  run: (context, { decisionId, requestId }) =>
    context.write(async (write) => {
      const undo = { verdict: "undone", undoesId: decisionId, requestId } as const;
      if (await isRetry(write.tx, write.actor, undo)) return STORED;
      const { task } = await findUndoable(write.tx, write.actor, decisionId);
      const sourceId = found(task.sourceId, "flag");
      await addDecision(write, task, undo);
      await refreshIfEverApproved(write, sourceId);
      return STORED;
    }),
});

export const settleSourceFlagDispute = projectUseCase({
  permission: "settle",
  input: rulingInput,
  run: (context, input) =>
    context.write(async (write) => {
      if (await isRetry(write.tx, write.actor, input)) return STORED;
      const task = await findTask(write.tx, write.projectId, input.taskId);
      const sourceId = found(task.sourceId, "flag");
      await ruleOnDispute(write, task, input);
      await refreshIfEverApproved(write, sourceId);
      return STORED;
    }),
});
