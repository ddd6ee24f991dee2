import type { z } from "zod";
import { projectRules } from "@/lib/features/projects/project-rules";
import { projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import { addDecision } from "@/lib/features/tasks/add-decision";
import { STORED } from "@/lib/features/tasks/decide";
import { unlessStored } from "@/lib/features/tasks/retry";
import { findUndoable, undoInput } from "@/lib/features/tasks/undo";
import { Refusal } from "@/lib/platform/refusal";
import { followAnswer } from "./answer-task";
import { findBatchTask, requireUnderReview } from "./batch-task";
import { carryChange } from "./carry-change";
import { checkText } from "./check-text";
import { findDistillate, type Distillate } from "./distillate";
import type { MendDetail } from "./mend";
import { onLatestVersion, requireLatest, saveVersion, type NewVersion } from "./save-version";

/** A version with one earlier change taken back, and every later change kept. */
async function versionWithout(
  { db, projectId }: ProjectContext,
  { id: distillateId, currentVersion, admittedReadingId }: Distillate,
  versionId: string,
): Promise<NewVersion> {
  const made = await db.distillateVersion.findUniqueOrThrow({ where: { id: versionId } });
  const before = await db.distillateVersion.findUniqueOrThrow({
    where: { distillateId_number: { distillateId, number: made.number - 1 } },
  });
  const text = carryChange({ from: made.text, to: before.text }, currentVersion.text);
  if (text === null) {
    throw new Refusal(
      "conflict",
      "A later change touched the same lines. Undo that one first, or edit the distillate.",
    );
  }
  return {
    checked: await checkText(text, admittedReadingId, await projectRules(db, projectId)),
    origin: "undo",
    summary: `Took back version ${made.number}`,
    fileName: currentVersion.fileName,
  };
}

async function undo(
  context: ProjectContext,
  { decisionId, requestId }: z.output<typeof undoInput>,
): Promise<void> {
  const { db, actor, projectId } = context;
  const { decision } = await findUndoable(db, actor, decisionId);
  const { inDistillateId } = await findBatchTask(db, actor, decision.taskId);
  const distillate = await findDistillate(db, projectId, inDistillateId);
  const { versionId } = JSON.parse(decision.detail) as MendDetail;
  const version = versionId ? await versionWithout(context, distillate, versionId) : null;

  await context.write(async (write) => {
    await requireLatest(write.tx, distillate.sourceId, distillate.currentVersion.id);
    await findUndoable(write.tx, actor, decisionId);
    const task = await findBatchTask(write.tx, actor, decision.taskId);
    await requireUnderReview(write.tx, task);
    await addDecision(write, task, { verdict: "undone", undoesId: decisionId, requestId });
    if (version) await saveVersion(write, distillate.id, version);
    else await followAnswer(write, task);
  });
}

export const undoQuoteDecision = projectUseCase({
  permission: "repair",
  input: undoInput,
  async run(context, input) {
    const request = { requestId: input.requestId, undoesId: input.decisionId };
    await onLatestVersion(() => {
      return unlessStored(context.db, context.actor, request, () => undo(context, input));
    });
    return STORED;
  },
});
