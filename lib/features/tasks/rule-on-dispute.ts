import type { z } from "zod";
import { id, projectUseCase, type ProjectUseCase } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { Refusal, found } from "@/lib/platform/refusal";
import { addDecision } from "./add-decision";
import { aboutTask, STORED, type Decided } from "./decide";
import { findTask } from "./load-tasks";
import { isRetry } from "./retry";
import { standingAnswers } from "./standing";
import type { Task } from "./task";

const rulingInput = aboutTask.extend({ upheldId: id });

/** Upholds one of the answers that disagree. Both stay on the record. */
async function ruleOnDispute(
  write: MemberWrite,
  task: Task,
  { upheldId, requestId }: { upheldId: string; requestId: string },
): Promise<void> {
  const upheld = standingAnswers(task.decisions, task.fingerprint).find(({ id }) => {
    return id === upheldId;
  });
  if (task.state !== "disputed" || !upheld) {
    throw new Refusal("conflict", "This disagreement has changed or been settled. Read it again.");
  }
  const { verdict, note } = upheld;
  const detail = JSON.parse(upheld.detail) as object;
  await addDecision(write, task, { verdict, note, detail, requestId, isRuling: true });
}

interface Settling<Found extends Task> {
  /** Refuses a task that is not of the caller's kind. */
  find: (write: MemberWrite, taskId: string) => Promise<Found>;
  after?: (write: MemberWrite, task: Found) => Promise<void>;
}

/** The use case by which a coordinator settles one kind of task. */
export function settlingUseCase<Found extends Task>({
  find,
  after,
}: Settling<Found>): ProjectUseCase<z.input<typeof rulingInput>, Decided> {
  return projectUseCase({
    permission: "settle",
    input: rulingInput,
    run: (context, input) =>
      context.write(async (write) => {
        if (await isRetry(write.tx, write.actor, input)) return STORED;
        const task = await find(write, input.taskId);
        await ruleOnDispute(write, task, input);
        await after?.(write, task);
        return STORED;
      }),
  });
}

/** A `find` for the tasks that have this column, such as those of a chapter. */
export function taskWith(column: "chapterId" | "findingId" | "sourceId"): Settling<Task>["find"] {
  return async ({ tx, projectId }, taskId) => {
    const task = await findTask(tx, projectId, taskId);
    return found(task[column] === null ? null : task, "task");
  };
}
