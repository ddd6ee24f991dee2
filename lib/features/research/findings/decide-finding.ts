import { z } from "zod";
import { projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import {
  aboutTask,
  answer,
  note,
  requireAnswerable,
  STORED,
  type Decided,
} from "@/lib/features/tasks/decide";
import { findTask } from "@/lib/features/tasks/load-tasks";
import { isRetry } from "@/lib/features/tasks/retry";
import { settlingUseCase, taskWith } from "@/lib/features/tasks/rule-on-dispute";
import { undoInput, undoDecision } from "@/lib/features/tasks/undo";
import { found, Refusal } from "@/lib/platform/refusal";
import type { FindingDetail } from "./finding";

export const SELECT_THE_WORDS =
  "The model’s words could not be verified. Select the right ones in the source first.";

const findingAnswer = aboutTask.extend({
  verdict: z.enum(["accepted", "dropped"]),
  note: note.default(""),
});

export function answerFinding<Body>(
  context: ProjectContext,
  given: z.output<typeof findingAnswer> & { detail?: FindingDetail<Body> },
): Promise<Decided> {
  return context.write(async (write) => {
    if (await isRetry(write.tx, write.actor, given)) return STORED;
    const task = await findTask(write.tx, write.projectId, given.taskId);
    const { isGrounded } = found(task.finding, "finding");
    requireAnswerable(task, write.actor, { ...given, kinds: [task.kind] });
    if (given.verdict === "accepted" && !isGrounded && !given.detail?.corrected) {
      throw new Refusal("invalid", SELECT_THE_WORDS);
    }
    return answer(write, task, given);
  });
}

export const decideFinding = projectUseCase({
  permission: "reviewFinding",
  input: findingAnswer,
  run: (context, input) => answerFinding(context, input),
});

export const undoFindingDecision = projectUseCase({
  permission: "reviewFinding",
  input: undoInput,
  run: (context, input) =>
    undoDecision(context, input, { before: (_write, task) => found(task.findingId, "finding") }),
});

export const settleFindingDispute = settlingUseCase({ find: taskWith("findingId") });
