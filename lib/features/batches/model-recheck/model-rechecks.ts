import { findTasks } from "@/lib/features/tasks/load-tasks";
import { standingAnswers } from "@/lib/features/tasks/standing";
import { nameSubject } from "@/lib/features/tasks/task";
import type { Transaction } from "@/lib/platform/database/client";
import type { ModelRecheck } from "../approval-record";

/** Every recheck of the batch that a model answered, including those whose quote it had removed. */
export async function modelRechecks(db: Transaction, batchId: string): Promise<ModelRecheck[]> {
  const tasks = await findTasks(db, {
    where: { batchId, kind: "recheck", decisions: { some: { actor: { kind: "model" } } } },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  return tasks.flatMap((task) =>
    standingAnswers(task.decisions, task.fingerprint).flatMap(({ detail, verdict, note }) => {
      const { model } = JSON.parse(detail) as { model?: string };
      return model === undefined
        ? []
        : { model, verdict, subject: nameSubject(task), reason: note };
    }),
  );
}
