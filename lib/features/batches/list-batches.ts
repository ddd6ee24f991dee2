import { z } from "zod";
import { batchGate } from "@/lib/checks/gates/batch-gate";
import { isOpen } from "@/lib/checks/gates/gate";
import { projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import { disputesShownTo, visibleTo } from "@/lib/features/tasks/blindness";
import { PAGE_SIZE, pageNumber, pageWindow, toPage } from "@/lib/platform/paging";
import { BATCH_FILES, standingApproval, statusOf, type Batch, type BatchStatus } from "./batch";
import { batchFacts } from "./batch-facts";
import { quoteTallies, type QuoteTally } from "./quote-tally";
import { recheckersOf } from "./recheckers";

export interface BatchName {
  id: string;
  number: number;
  name: string;
}

export interface BatchRow extends BatchName {
  status: BatchStatus;
  sources: number;
  quotes: QuoteTally;
  openTasks: number;
  createdAt: string;
}

export const listBatches = projectUseCase({
  permission: "read",
  input: z.object({ page: pageNumber, belowNumber: z.int32().optional() }),
  async run({ db, actor, projectId }, { page, belowNumber }) {
    const where = { projectId, number: { lt: belowNumber } };
    const batches = await db.batch.findMany({
      where,
      include: BATCH_FILES,
      orderBy: { number: "desc" },
      ...pageWindow(page),
    });
    const batchId = { in: batches.map(({ id }) => id) };
    const tallyOf = await quoteTallies(db, { source: { batchEntry: { batchId } } });
    const open = await db.task.groupBy({
      by: ["batchId"],
      where: { batchId, OR: [{ state: "open" }, disputesShownTo(actor)], ...visibleTo(actor) },
      _count: true,
    });
    const rows = batches.map((batch): BatchRow => ({
      id: batch.id,
      number: batch.number,
      name: batch.name,
      status: statusOf(batch),
      sources: batch.entries.length,
      quotes: tallyOf(batch.entries.map(({ source }) => source.distillate?.id)),
      openTasks: open.find((group) => group.batchId === batch.id)?._count ?? 0,
      createdAt: batch.createdAt.toISOString(),
    }));
    return toPage(rows, page, await db.batch.count({ where }));
  },
});

async function openBatches({ db, projectId }: ProjectContext): Promise<Batch[]> {
  const batches = await db.batch.findMany({
    where: { projectId },
    include: BATCH_FILES,
    orderBy: { number: "desc" },
  });
  return batches.filter((batch) => !standingApproval(batch)).slice(0, PAGE_SIZE);
}

export const listOpenBatches = projectUseCase({
  permission: "read",
  input: z.object({}),
  async run(context): Promise<BatchName[]> {
    return (await openBatches(context)).map(({ id, number, name }) => ({ id, number, name }));
  },
});

export interface WaitingBatch extends BatchName {
  needs: "approval" | "rechecker" | "files";
}

/** The batches that no task will move on: a coordinator must. */
export const listWaitingBatches = projectUseCase({
  permission: "approve",
  input: z.object({}),
  async run(context): Promise<WaitingBatch[]> {
    const { db, actor } = context;
    const waiting: WaitingBatch[] = [];
    for (const batch of await openBatches(context)) {
      const { id, number, name } = batch;
      const facts = await batchFacts(db, batch, actor);
      if (isOpen(batchGate(facts))) waiting.push({ id, number, name, needs: "approval" });
      else if (facts.sources.withoutDistillate + facts.sources.notAdmitted > 0) {
        waiting.push({ id, number, name, needs: "files" });
      } else if ((await recheckersOf(db, actor, id)).withoutTaker > 0) {
        waiting.push({ id, number, name, needs: "rechecker" });
      }
    }
    return waiting;
  },
});
