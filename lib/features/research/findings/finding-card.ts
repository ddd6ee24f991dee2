import type { ProjectContext } from "@/lib/features/projects/use-case";
import { findTask } from "@/lib/features/tasks/load-tasks";
import { viewTask, type TaskView } from "@/lib/features/tasks/task-view";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { found } from "@/lib/platform/refusal";
import { itemAt } from "@/lib/text/item-at";
import { findingsOf, type Finding } from "./finding";
import { flaggedReadings } from "./flagged-readings";

/** What the workbench shows of any finding. Each kind adds its own. */
export interface FindingCard<Body> {
  task: TaskView;
  runId: string;
  finding: Finding<Body>;
  /** Its source may hold text that is aimed at a model. */
  isSourceFlagged: boolean;
}

export async function findingCard<Body>(
  { db, projectId, actor }: ProjectContext,
  taskId: string,
  kind: TaskKind,
): Promise<FindingCard<Body>> {
  const task = await findTask(db, projectId, taskId);
  const runId = found(task.kind === kind ? task.runId : null, "finding");
  const findings = await findingsOf<Body>(db, { runId, task: { id: taskId } });
  const finding = itemAt(findings, 0);
  const isSourceFlagged = (await flaggedReadings(db, [finding.source.readingId])).size > 0;
  return { runId, finding, isSourceFlagged, task: await viewTask(db, actor, task) };
}
