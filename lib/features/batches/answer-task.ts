// The answers that leave a distillate's text as it is.
import { z } from "zod";
import type { StructureProblem } from "@/lib/checks/distillate/report";
import { requireDelegated } from "@/lib/features/projects/delegation";
import { projectRules } from "@/lib/features/projects/project-rules";
import { id, projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import type { NewDecision } from "@/lib/features/tasks/add-decision";
import {
  aboutTask,
  answer,
  note,
  reason,
  requireAnswerable,
  STORED,
  type Decided,
} from "@/lib/features/tasks/decide";
import { leaseRecheckIfFree } from "@/lib/features/tasks/lease-task";
import { isRetry } from "@/lib/features/tasks/retry";
import { settlingUseCase } from "@/lib/features/tasks/rule-on-dispute";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { Refusal } from "@/lib/platform/refusal";
import { findBatchTask, requireUnderReview, type BatchTask } from "./batch-task";
import { quoteHasFailed } from "./failed-samples";
import { markHandled } from "./handlers";
import { MENDING_KINDS } from "./plan-quote-tasks";
import { drawIfDue, syncQuoteTasks } from "./sync-batch";
import { WAIVABLE } from "./waivers";

interface Answer extends NewDecision, z.output<typeof aboutTask> {
  kinds: readonly TaskKind[];
  /** The recheck that the person turns to, which is leased with this write and so needs none of its own. */
  nextTaskId?: string;
  /** Runs once the task is known to be answerable, and may still refuse. */
  before?: (write: MemberWrite, task: BatchTask) => Promise<void>;
}

/** An answer may open or close the quote's other tasks, and a waiver may let the draw go ahead. */
export async function followAnswer(write: MemberWrite, task: BatchTask): Promise<void> {
  if (task.quoteId) await syncQuoteTasks(write, task.batchId, { id: task.quoteId });
  if (task.kind in WAIVABLE) await drawIfDue(write, task.batchId);
}

function answerTask(context: ProjectContext, given: Answer): Promise<Decided> {
  return context.write(async (write) => {
    if (await isRetry(write.tx, write.actor, given)) return STORED;
    const task = await findBatchTask(write.tx, write.actor, given.taskId);
    requireAnswerable(task, write.actor, given);
    await requireUnderReview(write.tx, task);
    await given.before?.(write, task);
    const decided = await answer(write, task, given);
    // Most answers are a first confirmation, which opens and closes nothing else.
    const isFirstConfirmation = given.verdict === "confirmed" && task.decisions.length === 0;
    if (!isFirstConfirmation) await followAnswer(write, task);
    if (!given.nextTaskId) return decided;
    return { ...decided, holdsNext: await leaseRecheckIfFree(write, given.nextTaskId) };
  });
}

const judgement = aboutTask
  .extend({ verdict: z.enum(["confirmed", "failed"]), note: note.default("") })
  .refine((input) => input.verdict === "confirmed" || input.note !== "", "Say what is wrong.");

export const spotCheckQuote = projectUseCase({
  permission: "spotCheck",
  input: judgement,
  run: (context, input) =>
    answerTask(context, {
      ...input,
      kinds: ["spotCheck"],
      before: (write, { quoteId }) => markHandled(write, quoteId ? [quoteId] : []),
    }),
});

export const recheckQuote = projectUseCase({
  permission: "recheck",
  input: judgement.safeExtend({ nextTaskId: id.optional() }),
  run: (context, input) =>
    answerTask(context, {
      ...input,
      kinds: ["recheck"],
      async before({ tx, actor, projectId }) {
        requireDelegated(actor, await projectRules(tx, projectId));
      },
    }),
});

export const acceptWarning = projectUseCase({
  permission: "repair",
  input: aboutTask,
  run: (context, input) => answerTask(context, { ...input, kinds: ["warning"], verdict: "read" }),
});

export const proposeRemoval = projectUseCase({
  permission: "proposeRemoval",
  input: aboutTask.extend({ note: reason }),
  run: (context, input) =>
    answerTask(context, { ...input, kinds: MENDING_KINDS, verdict: "removalProposed" }),
});

export const keepQuote = projectUseCase({
  permission: "removeQuote",
  input: aboutTask.extend({ note: reason }),
  run: (context, input) =>
    answerTask(context, {
      ...input,
      kinds: ["removal"],
      verdict: "kept",
      async before({ tx }, task) {
        if (await quoteHasFailed(tx, "recheck", task)) {
          throw new Refusal("conflict", "A quote that fails the recheck must be removed.");
        }
      },
    }),
});

async function requireWaivable({ tx }: MemberWrite, task: BatchTask): Promise<void> {
  if (task.kind === "repair") {
    const isUncheckable = task.quote?.status === "uncheckable";
    if (isUncheckable && !(await quoteHasFailed(tx, "spotCheck", task))) return;
    throw new Refusal("forbidden", "This quote cannot be waived. Repair it or remove it.");
  }
  if (task.kind !== "structure") return;
  const { problems } = await tx.distillate.findUniqueOrThrow({
    where: { id: task.inDistillateId },
  });
  const fault = (JSON.parse(problems) as StructureProblem[]).find(({ waivable }) => !waivable);
  if (fault) throw new Refusal("forbidden", `This cannot be waived: ${fault.message}`);
}

export const waive = projectUseCase({
  permission: "waive",
  input: aboutTask.extend({ note: reason }),
  run: (context, input) =>
    answerTask(context, {
      ...input,
      kinds: Object.keys(WAIVABLE) as TaskKind[],
      verdict: "waived",
      before: requireWaivable,
    }),
});

export const settleQuoteDispute = settlingUseCase({
  async find({ tx, actor }, taskId) {
    const task = await findBatchTask(tx, actor, taskId);
    await requireUnderReview(tx, task);
    return task;
  },
  after: followAnswer,
});
