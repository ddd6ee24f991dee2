import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import {
  countStandings,
  lastDecisionOf,
  standingFor,
  type Queue,
  type QueueItem,
} from "@/lib/features/tasks/queue";
import { liveDecisions } from "@/lib/features/tasks/standing";
import { TASK_DETAILS, type Task } from "@/lib/features/tasks/task";
import { VERDICTS } from "@/lib/features/tasks/verdicts";
import { CLAIM_KINDS, describeCitation, findChapter } from "./claim";

function detailFor({ kind, state, verdict, claim, decisions }: Task): string {
  if (state === "disputed") return "two people disagree";
  if (verdict) return VERDICTS[verdict].outcome;
  if (kind === "gap" && claim) return describeCitation(claim);
  return liveDecisions(decisions).findLast((decision) => decision.verdict === "raised")?.note ?? "";
}

export const getChapterQueue = projectUseCase({
  permission: "read",
  input: z.object({ chapterId: id }),
  async run({ db, actor, projectId }, { chapterId }): Promise<Queue> {
    const { title } = await findChapter(db, projectId, chapterId);
    const tasks = await db.task.findMany({
      where: { chapterId, state: { not: "retired" } },
      include: TASK_DETAILS,
      orderBy: { claim: { position: "asc" } },
    });
    const items = CLAIM_KINDS.flatMap((kind) => tasks.filter((task) => task.kind === kind)).map(
      (task): QueueItem => ({
        taskId: task.id,
        kind: task.kind,
        standing: standingFor(task, actor),
        verdict: task.verdict,
        title: task.claim?.text ?? "",
        caption: `${task.claim?.label ?? ""} · ${detailFor(task)}`,
      }),
    );
    return {
      title,
      items,
      counts: countStandings(items.map(({ standing }) => standing)),
      notes: {},
      lastDecision: lastDecisionOf(tasks, actor),
    };
  },
});
