// For a rechecker who has no workbench to lead them from one task to the next.
import { z } from "zod";
import { requireDelegated } from "@/lib/features/projects/delegation";
import { projectRules } from "@/lib/features/projects/project-rules";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { takeableBy } from "@/lib/features/tasks/access";
import { requireAnswerable } from "@/lib/features/tasks/decide";
import { lease } from "@/lib/features/tasks/lease-task";
import { nameSubject, TASK_DETAILS } from "@/lib/features/tasks/task";
import { pageWindow, toPage, type Page } from "@/lib/platform/paging";
import { Refusal } from "@/lib/platform/refusal";
import { findBatchTask } from "./batch-task";

export interface OpenRecheck {
  taskId: string;
  batchId: string;
  subject: string;
}

/** Those that the caller could take now, in the order of their ids. */
export const listMyRechecks = projectUseCase({
  permission: "recheck",
  input: z.object({ afterId: id.optional() }),
  async run({ db, actor, projectId }, { afterId }): Promise<Page<OpenRecheck>> {
    requireDelegated(actor, await projectRules(db, projectId));
    const open = { kind: "recheck", state: "open", id: { gt: afterId } } as const;
    const where = { ...takeableBy(actor), ...open };
    const tasks = await db.task.findMany({
      where,
      include: TASK_DETAILS,
      orderBy: { id: "asc" },
      ...pageWindow(1),
    });
    const rows = tasks.map((task) => {
      return { taskId: task.id, batchId: task.batchId ?? "", subject: nameSubject(task) };
    });
    return toPage(rows, 1, await db.task.count({ where }));
  },
});

/** Holds it for the caller, or refuses with the reason why they cannot have it. */
export const takeRecheck = projectUseCase({
  permission: "recheck",
  input: z.object({ taskId: id }),
  run: (context, { taskId }): Promise<{ heldUntil: string }> =>
    context.write(async (write) => {
      const { tx, actor, projectId } = write;
      const task = await findBatchTask(tx, actor, taskId);
      requireDelegated(actor, await projectRules(tx, projectId));
      if (task.kind !== "recheck") throw new Refusal("not-found", "There is no such recheck here.");
      if (task.state !== "open") throw new Refusal("conflict", "This recheck is no longer open.");
      requireAnswerable(task, actor, { fingerprint: task.fingerprint, kinds: ["recheck"] });
      return { heldUntil: (await lease(write, taskId)).toISOString() };
    }),
});
