import type { ScreeningKind } from "@/lib/checks/screening/flag";
import type { Member } from "@/lib/features/projects/member";
import { agreedAnswer } from "@/lib/features/tasks/standing";
import { TASK_DETAILS } from "@/lib/features/tasks/task";
import { viewTask, type TaskView } from "@/lib/features/tasks/task-view";
import type { Transaction } from "@/lib/platform/database/client";
import type { Verdict } from "@/lib/platform/generated/enums";
import type { Span } from "@/lib/text/span";

export interface FlagView {
  number: number;
  kind: ScreeningKind;
  message: string;
  excerpt: string;
  place: Span | null;
  /** Unlike its task's, it is still given once the version is out of use. */
  verdict: Verdict | null;
  task: TaskView;
}

/** Screening caps how many flags a version has, so they need no paging. */
export async function viewFlags(
  db: Transaction,
  reader: Member,
  versionId: string,
): Promise<FlagView[]> {
  const flags = await db.sourceFlag.findMany({
    where: { versionId },
    orderBy: { number: "asc" },
    include: { task: { include: TASK_DETAILS } },
  });
  const views: FlagView[] = [];
  for (const { number, kind, message, excerpt, place, task } of flags) {
    if (!task) continue;
    views.push({
      number,
      kind: kind as ScreeningKind,
      message,
      excerpt,
      place: place === null ? null : (JSON.parse(place) as Span),
      verdict: agreedAnswer(task.decisions, task.fingerprint)?.verdict ?? null,
      task: await viewTask(db, reader, task),
    });
  }
  return views;
}
