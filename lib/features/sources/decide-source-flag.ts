import { z } from "zod";
import { requestRefreshOf } from "@/lib/features/projects/refresh";
import { projectUseCase } from "@/lib/features/projects/use-case";
import type { Write } from "@/lib/features/projects/write";
import { aboutTask, answer, note, requireAnswerable, STORED } from "@/lib/features/tasks/decide";
import { findTask } from "@/lib/features/tasks/load-tasks";
import { isRetry } from "@/lib/features/tasks/retry";
import { settlingUseCase, taskWith } from "@/lib/features/tasks/rule-on-dispute";
import type { Task } from "@/lib/features/tasks/task";
import { undoInput, undoDecision } from "@/lib/features/tasks/undo";
import { found } from "@/lib/platform/refusal";

const judgement = aboutTask
  .extend({ verdict: z.enum(["harmless", "aimedAtModel"]), note: note.default("") })
  .refine(
    (input) => input.verdict === "harmless" || input.note !== "",
    "Say what it tries to make a model do.",
  );

/** An answer can lapse or restore an approval, and with it the rules that its batch is checked by. */
async function refreshIfEverApproved(write: Write, task: Task): Promise<void> {
  const sourceId = found(task.sourceId, "flag");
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
      await refreshIfEverApproved(write, task);
      return decided;
    }),
});

export const undoSourceFlagDecision = projectUseCase({
  permission: "screen",
  input: undoInput,
  run: (context, input) =>
    undoDecision(context, input, {
      before: (_write, task) => found(task.sourceId, "flag"),
      after: refreshIfEverApproved,
    }),
});

export const settleSourceFlagDispute = settlingUseCase({
  find: taskWith("sourceId"),
  after: refreshIfEverApproved,
});
