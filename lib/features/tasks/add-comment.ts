import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { note, requestId } from "./decide";
import { findVisibleTask } from "./blindness";
import { notifyOfComment } from "./inbox/notify";
import { isRetryOf } from "./retry";
import { nameSubject, scopeIdOf, subjectIdOf } from "./task";

/** A comment belongs to the task's subject, so it shows with every task about that subject. */
export const addComment = projectUseCase({
  permission: "comment",
  input: z.object({ taskId: id, text: note.min(1, "Write a comment first."), requestId }),
  run: (context, { taskId, text, requestId }) =>
    context.write(async (write) => {
      const { tx, projectId, actor, record } = write;
      const stored = await tx.comment.findUnique({ where: { requestId } });
      if (isRetryOf(stored, { actorId: actor.id, text })) return;
      const task = await findVisibleTask(tx, actor, taskId);
      const subjectId = subjectIdOf(task);
      await tx.comment.create({
        data: { projectId, subjectId, actorId: actor.id, text, requestId },
      });
      const sequence = await record({
        type: "task.commented",
        payload: { subject: nameSubject(task), text },
        scopeId: scopeIdOf(task),
        subjectId,
      });
      await notifyOfComment(write, task, { text, sequence });
    }),
});
