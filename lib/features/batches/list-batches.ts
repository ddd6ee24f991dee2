import { z } from "zod";
import { projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import { waitingInSightOf } from "@/lib/features/tasks/blindness";
import { PAGE_SIZE, pageNumber, pageWindow, toPage } from "@/lib/platform/paging";
import {
  BATCH_FILES,
  distillateIdsOf,
  standingApproval,
  statusOf,
  type BatchStatus,
} from "./batch";
import { quoteTallies, type QuoteTally } from "./quote-tally";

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

const ONLY_ID = { select: { id: true } } as const;

/** Only for these does the status depend on the files. */
const EVER_APPROVED_OR_SENT_BACK = [{ approvals: { some: {} } }, { returns: { some: {} } }];

export const listBatches = projectUseCase({
  permission: "read",
  input: z.object({ page: pageNumber, belowNumber: z.int32().optional() }),
  async run({ db, actor, projectId }, { page, belowNumber }) {
    const where = { projectId, number: { lt: belowNumber } };
    const batches = await db.batch.findMany({
      where,
      include: { entries: { select: { source: { select: { distillate: ONLY_ID } } } } },
      orderBy: { number: "desc" },
      ...pageWindow(page),
    });
    const batchId = { in: batches.map(({ id }) => id) };
    const signed = await db.batch.findMany({
      where: { id: batchId, isKnownApproved: false, OR: EVER_APPROVED_OR_SENT_BACK },
      include: BATCH_FILES,
    });
    const statusIn = new Map(signed.map((batch) => [batch.id, statusOf(batch)]));
    const tallyOf = await quoteTallies(db, batches.flatMap(distillateIdsOf));
    const open = await db.task.groupBy({
      by: ["batchId"],
      where: { batchId, ...waitingInSightOf(actor) },
      _count: true,
    });
    const rows = batches.map((batch): BatchRow => ({
      id: batch.id,
      number: batch.number,
      name: batch.name,
      status: statusIn.get(batch.id) ?? (batch.isKnownApproved ? "approved" : "inReview"),
      sources: batch.entries.length,
      quotes: tallyOf(distillateIdsOf(batch)),
      openTasks: open.find((group) => group.batchId === batch.id)?._count ?? 0,
      createdAt: batch.createdAt.toISOString(),
    }));
    return toPage(rows, page, await db.batch.count({ where }));
  },
});

/** The newest of those that are not approved. */
export async function openBatches({ db, projectId }: ProjectContext): Promise<BatchName[]> {
  const open: BatchName[] = [];
  // A second page is wanted only while a job has yet to find that some approvals still stand.
  for (let page = 1; open.length < PAGE_SIZE; page++) {
    const listed = await db.batch.findMany({
      where: { projectId, isKnownApproved: false },
      select: { id: true, number: true, name: true },
      orderBy: { number: "desc" },
      ...pageWindow(page),
    });
    const onceApproved = await db.batch.findMany({
      where: { id: { in: listed.map(({ id }) => id) }, approvals: { some: {} } },
      include: BATCH_FILES,
    });
    const approved = new Set(onceApproved.filter(standingApproval).map(({ id }) => id));
    open.push(...listed.filter(({ id }) => !approved.has(id)));
    if (listed.length < PAGE_SIZE) break;
  }
  return open.slice(0, PAGE_SIZE);
}

export const listOpenBatches = projectUseCase({
  permission: "read",
  input: z.object({}),
  run: (context): Promise<BatchName[]> => openBatches(context),
});
