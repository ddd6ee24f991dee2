import { projectUseCase } from "@/lib/features/projects/use-case";
import { aboutTask, answer, requireAnswerable, STORED } from "@/lib/features/tasks/decide";
import { findTask } from "@/lib/features/tasks/load-tasks";
import { isRetry } from "@/lib/features/tasks/retry";
import { found } from "@/lib/platform/refusal";
import { marksByCategory, type PassDetail } from "../checking/sync-manual-pass";
import { syncStage } from "../signing/stage";

/** Says that the lead has read every claim of one category in the manual pass. */
export const signCategory = projectUseCase({
  permission: "signManualPass",
  input: aboutTask,
  run: (context, input) =>
    context.write(async (write) => {
      const signing = { ...input, verdict: "signed" } as const;
      if (await isRetry(write.tx, write.actor, signing)) return STORED;
      const task = await findTask(write.tx, write.projectId, input.taskId);
      requireAnswerable(task, write.actor, { ...input, kinds: ["manualPass"] });

      const chapterId = found(task.chapterId, "chapter");
      const marks = await marksByCategory(write.tx, chapterId);
      const detail: PassDetail = { claims: marks.get(found(task.category, "category")) ?? [] };
      const decided = await answer(write, task, { ...signing, detail });
      await syncStage(write, chapterId);
      return decided;
    }),
});
