import { z } from "zod";
import type { Member } from "@/lib/features/projects/member";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { findRun } from "@/lib/features/runs/run";
import {
  countStandings,
  lastDecisionOf,
  standingFor,
  type Queue,
  type QueueItem,
} from "@/lib/features/tasks/queue";
import { TASK_DETAILS, type Task } from "@/lib/features/tasks/task";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import { found } from "@/lib/platform/refusal";
import { plural } from "@/lib/text/plural";

/** Of those that wait, and again of the others. */
const MOST_LISTED = 200;

const DETAILS = {
  ...TASK_DETAILS,
  finding: { omit: { body: true }, include: { run: { select: { number: true } } } },
} satisfies Prisma.TaskInclude;

type Listed = Prisma.TaskGetPayload<{ include: typeof DETAILS }>;

function firstTasks(db: Transaction, where: Prisma.TaskWhereInput): Promise<Listed[]> {
  const orderBy = { finding: { position: "asc" } } as const;
  return db.task.findMany({ where, orderBy, take: MOST_LISTED, include: DETAILS });
}

function toItem(task: Listed & Task, member: Member): QueueItem {
  const { title, caption, isProposed } = found(task.finding, "finding");
  const { id: taskId, kind, state, verdict } = task;
  const item = { taskId, kind, standing: standingFor(task, member), verdict, title, caption };
  if (state !== "retired") return item;
  return { ...item, isUnreviewed: true, verdict: isProposed ? "accepted" : "dropped" };
}

/** `task` is listed wherever it stands, since a link led to it. */
export const getRunQueue = projectUseCase({
  permission: "read",
  input: z.object({ runId: id, task: id.optional() }),
  async run({ db, projectId, actor }, { runId, task: taskId = "" }): Promise<Queue> {
    const { title } = await findRun(db, projectId, runId);
    const waiting: Prisma.TaskWhereInput = { runId, state: { in: ["open", "disputed"] } };
    const others: Prisma.TaskWhereInput = { runId, NOT: waiting };
    const loaded = [
      ...(await firstTasks(db, waiting)),
      ...(await firstTasks(db, others)),
      ...(await firstTasks(db, { runId, id: taskId })),
    ];
    const tasks = [...new Map(loaded.map((task) => [task.id, task])).values()];
    tasks.sort((one, other) => (one.finding?.position ?? 0) - (other.finding?.position ?? 0));

    const items = tasks.map((task) => toItem(task, actor));
    const counts = countStandings(items.map(({ standing }) => standing));
    counts.open = (await db.task.count({ where: waiting })) - counts.skipped - counts.colleague;
    counts.done = await db.task.count({ where: { runId, state: "done" } });
    const unlisted = (await db.task.count({ where: { runId } })) - items.length;
    const note = `${plural(unlisted, "more is", "more are")} on the run’s page. Those that wait come up here in turn.`;
    const notes = unlisted > 0 && items[0] ? { [items[0].kind]: note } : {};
    return { title, items, counts, notes, lastDecision: lastDecisionOf(tasks, actor) };
  },
});
