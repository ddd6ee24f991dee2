import { projectUseCase } from "@/lib/features/projects/use-case";
import { Refusal } from "@/lib/platform/refusal";
import { addDecision } from "./add-decision";
import { aboutTask, requireAnswerable, STORED } from "./decide";
import { findVisibleTask } from "./blindness";
import { KIND_ORDER } from "./kinds";
import { isRetry } from "./retry";

/** The task stays open for everyone. It only leaves this person's way. */
export const skipTask = projectUseCase({
  permission: "comment",
  input: aboutTask,
  run: (context, { taskId, fingerprint, requestId }) =>
    context.write(async (write) => {
      const skip = { taskId, verdict: "skipped", requestId } as const;
      if (await isRetry(write.tx, write.actor, skip)) return STORED;
      const task = await findVisibleTask(write.tx, write.actor, taskId);
      requireAnswerable(task, write.actor, { fingerprint, kinds: KIND_ORDER });
      if (task.state !== "open") throw new Refusal("conflict", "This has been answered already.");
      await addDecision(write, task, skip);
      return STORED;
    }),
});
