import { z } from "zod";
import { describeModel, NO_MODEL } from "@/lib/features/models/current-model";
import { requireDelegated } from "@/lib/features/projects/delegation";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { startRun } from "@/lib/features/runs/start-run";
import { requestId } from "@/lib/features/tasks/decide";
import { Refusal } from "@/lib/platform/refusal";
import { findBatch, requireOpen, rulesOf } from "../batch";
import { couldNotTell, recheckUnderWay, unassignedRechecks } from "./rechecks-for-model";

export interface RecheckInput {
  batchId: string;
  /** The run's trail is hidden from anyone who could yet recheck one of these. */
  quoteIds: string[];
}

export const startModelRecheck = projectUseCase({
  permission: "assign",
  input: z.object({ batchId: id, requestId }),
  run: (context, { batchId, requestId }) =>
    context.write(async (write): Promise<{ runId: string }> => {
      const { tx, projectId } = write;
      const batch = await findBatch(tx, projectId, batchId);
      const sentBefore = await tx.run.findFirst({ where: { requestId, subjectId: batchId } });
      const runId = sentBefore?.id ?? (await recheckUnderWay(tx, batch));
      if (runId !== null) return { runId };

      requireOpen(batch);
      requireDelegated({ kind: "model" }, rulesOf(batch));
      const model = await describeModel(tx);
      if (model === null) throw new Refusal("conflict", NO_MODEL);
      const open = await unassignedRechecks(tx, batchId);
      const tasks = open.filter((task) => !couldNotTell(task, model.name));
      if (tasks.length === 0) throw new Refusal("conflict", "No recheck is left for the model.");

      const input: RecheckInput = {
        batchId,
        quoteIds: tasks.flatMap(({ quoteId }) => quoteId ?? []),
      };
      const title = `Recheck of “${batch.name}”`;
      return startRun(write, {
        kind: "recheck",
        title,
        input,
        model: "required",
        subjectId: batchId,
        requestId,
      });
    }),
});
