import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { obstacleFor } from "./access";
import { findVisibleTask } from "./blindness";

/** Long enough to read a passage in its context; short enough that a coffee break blocks nobody. */
const LEASE_MS = 5 * 60_000;

/** Holds a task for this person and lets go of any other. With no task, it only lets go. */
export const leaseTask = projectUseCase({
  permission: "comment",
  input: z.object({ taskId: id.nullable() }),
  run: ({ write }, { taskId }) =>
    write(async ({ tx, actor }): Promise<{ obstacle: string | null }> => {
      await tx.task.updateMany({
        where: { leaseHolderId: actor.id },
        data: { leaseHolderId: null, leaseExpiresAt: null },
      });
      if (taskId === null) return { obstacle: null };

      const task = await findVisibleTask(tx, actor, taskId);
      if (task.state !== "open") return { obstacle: null };
      const obstacle = obstacleFor(task, actor);
      if (!obstacle) {
        await tx.task.update({
          where: { id: taskId },
          data: { leaseHolderId: actor.id, leaseExpiresAt: new Date(Date.now() + LEASE_MS) },
        });
      }
      return { obstacle };
    }),
});
