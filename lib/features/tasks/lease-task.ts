import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { updateRows } from "@/lib/platform/database/rows";
import { obstacleFor } from "./access";
import { findVisibleTask } from "./blindness";
import { loadTasks } from "./load-tasks";
import { NO_LEASE } from "./task";

/** Long enough to read a passage in its context; short enough that a coffee break blocks nobody. */
export const LEASE_MINUTES = 5;

async function letGo({ tx, actor }: MemberWrite): Promise<void> {
  await updateRows(tx, "Task", { leaseHolderId: actor.id }, NO_LEASE);
}

/** Nobody holds two tasks at once. Returns when the lease ends. */
export async function lease(write: MemberWrite, taskId: string): Promise<Date> {
  await letGo(write);
  const leaseExpiresAt = new Date(Date.now() + LEASE_MINUTES * 60_000);
  const held = { leaseHolderId: write.actor.id, leaseExpiresAt };
  await updateRows(write.tx, "Task", { id: taskId }, held);
  return leaseExpiresAt;
}

/** For the write that answers the task before it. Resolves to whether this person now holds it. */
export async function leaseRecheckIfFree(write: MemberWrite, taskId: string): Promise<boolean> {
  const [task] = await loadTasks(write.tx, [taskId]);
  const isFree =
    task?.projectId === write.projectId &&
    task.kind === "recheck" &&
    task.state === "open" &&
    !obstacleFor(task, write.actor);
  if (isFree) await lease(write, taskId);
  return isFree;
}

/** Holds a task for this person and lets go of any other. With no task, it only lets go. */
export const leaseTask = projectUseCase({
  permission: "comment",
  input: z.object({ taskId: id.nullable() }),
  run: (context, { taskId }) =>
    context.write(async (write): Promise<{ obstacle: string | null }> => {
      const task = taskId === null ? null : await findVisibleTask(write.tx, write.actor, taskId);
      const isOpen = task?.state === "open";
      const obstacle = isOpen ? obstacleFor(task, write.actor) : null;
      if (isOpen && !obstacle) await lease(write, task.id);
      else await letGo(write);
      return { obstacle };
    }),
});
