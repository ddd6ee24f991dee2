import { z } from "zod";
import { takesRechecks } from "@/lib/features/projects/delegation";
import { activeMembers } from "@/lib/features/projects/member";
import { projectRules } from "@/lib/features/projects/project-rules";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { hasHandled, isBarredFromRecheck } from "@/lib/features/tasks/access";
import { addDecision } from "@/lib/features/tasks/add-decision";
import { reason, requestId } from "@/lib/features/tasks/decide";
import { notify, withdrawNews } from "@/lib/features/tasks/inbox/notify";
import { nameSubject, TASK_DETAILS, type Task } from "@/lib/features/tasks/task";
import type { MemberWrite } from "@/lib/features/projects/write";
import { found, Refusal } from "@/lib/platform/refusal";
import { findBatch, requireOpen } from "./batch";

async function openRechecks({ tx, projectId }: MemberWrite, batchId: string): Promise<Task[]> {
  requireOpen(await findBatch(tx, projectId, batchId));
  return tx.task.findMany({
    where: { batchId, kind: "recheck", state: "open" },
    include: TASK_DETAILS,
  });
}

/** Returns the sequence of its event, or null if nothing changed. */
async function assign(
  write: MemberWrite,
  task: Task,
  assignee: { id: string; name: string } | null,
): Promise<number | null> {
  if (task.assigneeId === (assignee?.id ?? null)) return null;
  await write.tx.task.update({
    where: { id: task.id },
    data: { assigneeId: assignee?.id ?? null, leaseHolderId: null, leaseExpiresAt: null },
  });
  return write.record({
    type: "task.assigned",
    payload: {
      taskId: task.id,
      kind: task.kind,
      subject: nameSubject(task),
      assignee: assignee?.name ?? null,
    },
    scopeId: task.batchId,
    subjectId: task.quoteId,
  });
}

/** Gives one person every open recheck that they are independent for. Null opens them to anyone. */
export const assignRechecks = projectUseCase({
  permission: "assign",
  input: z.object({ batchId: id, assigneeId: id.nullable() }),
  run: (context, { batchId, assigneeId }) =>
    context.write(async (write) => {
      const open = await openRechecks(write, batchId);
      const members = await activeMembers(write.tx, write.projectId);
      const chosen = members.find((member) => member.id === assigneeId);
      const assignee = assigneeId ? found(chosen, "member") : null;
      const theirs = open.filter((task) => !assignee || !hasHandled(task, assignee.id));
      const rules = await projectRules(write.tx, write.projectId);
      if (assignee && (!takesRechecks(assignee, rules) || theirs.length === 0)) {
        throw new Refusal("conflict", `${assignee.name} cannot take any of the open rechecks.`);
      }
      let sequence: number | null = null;
      for (const task of theirs) sequence = (await assign(write, task, assignee)) ?? sequence;
      if (sequence === null) return;

      const holders = open
        .filter((task) => !theirs.includes(task))
        .flatMap((task) => task.assigneeId ?? []);
      await withdrawNews(write, "rechecks", batchId, holders);
      const news = { kind: "rechecks", sequence, count: theirs.length } as const;
      await notify(write, news, (person) => person.id === assigneeId);
    }),
});

/** "Recheck it myself": the approval and its export show the waiver and its reason. */
export const waiveIndependence = projectUseCase({
  permission: "waive",
  input: z.object({ batchId: id, note: reason, requestId }),
  run: (context, { batchId, note, requestId }) =>
    context.write(async (write) => {
      // A retry finds none left that bar this person, so it stores nothing twice.
      const open = await openRechecks(write, batchId);
      for (const task of open.filter((each) => isBarredFromRecheck(each, write.actor.id))) {
        const verdict = "independenceWaived";
        await addDecision(write, task, { verdict, note, requestId: `${requestId}:${task.id}` });
        await assign(write, task, null);
      }
    }),
});
