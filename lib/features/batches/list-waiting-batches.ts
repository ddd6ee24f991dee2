import { z } from "zod";
import { batchGate } from "@/lib/checks/gates/batch-gate";
import { isOpen } from "@/lib/checks/gates/gate";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { BATCH_FILES } from "./batch";
import { factsOfBatches } from "./batch-facts";
import { openBatches, type BatchName } from "./list-batches";
import { batchesWithoutRechecker } from "./recheckers";

export interface WaitingBatch extends BatchName {
  needs: "approval" | "rechecker" | "files";
}

const LACKS_A_FILE = { OR: [{ admittedVersionId: null }, { distillate: null }] };

/** The batches that no task will move on: a coordinator must. */
export const listWaitingBatches = projectUseCase({
  permission: "approve",
  input: z.object({}),
  async run(context): Promise<WaitingBatch[]> {
    const { db, projectId } = context;
    const open = await openBatches(context);
    const ids = open.map(({ id }) => id);
    const withoutTasks = await db.batch.findMany({
      where: { id: { in: ids }, tasks: { none: BATCH_FILES.tasks.where } },
      include: BATCH_FILES,
    });
    const factsOf = await factsOfBatches(db, withoutTasks);
    const ready = withoutTasks.filter((batch) => isOpen(batchGate(factsOf(batch))));
    const lacking = await db.batch.findMany({
      where: { id: { in: ids }, entries: { some: { source: LACKS_A_FILE } } },
      select: { id: true },
    });
    const stuck = await batchesWithoutRechecker(db, projectId, ids);

    return open.flatMap((batch): WaitingBatch[] => {
      if (ready.some(({ id }) => id === batch.id)) return [{ ...batch, needs: "approval" }];
      if (lacking.some(({ id }) => id === batch.id)) return [{ ...batch, needs: "files" }];
      return stuck.has(batch.id) ? [{ ...batch, needs: "rechecker" }] : [];
    });
  },
});
