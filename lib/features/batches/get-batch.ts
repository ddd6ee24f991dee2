import { z } from "zod";
import { batchGate, type BatchRequirement } from "@/lib/checks/gates/batch-gate";
import { isOpen } from "@/lib/checks/gates/gate";
import { id, projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import { receiptsOf, type ReceiptRow } from "@/lib/features/receipts/receipt";
import { tallyFlags, type FlagTally } from "@/lib/features/sources/screening";
import { takeableBy } from "@/lib/features/tasks/access";
import { readActivity, type Activity } from "@/lib/features/tasks/list-activity";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { UNFINISHED } from "@/lib/platform/jobs/queue";
import { PAGE_SIZE, pageNumber, partOfList, type Paging } from "@/lib/platform/paging";
import {
  parseApproval,
  type ApprovalRecord,
  type SharedIssuer,
  type Waiver,
} from "./approval-record";
import { reviewFingerprint } from "./approve-batch";
import {
  distillateIdsOf,
  findBatch,
  lapseReasons,
  standingApproval,
  standingReturn,
  statusOf,
  type Batch,
  type BatchStatus,
} from "./batch";
import { batchFacts } from "./batch-facts";
import { modelRechecking, type ModelRechecking } from "./model-recheck/rechecks-for-model";
import { quoteTallies, type QuoteTally } from "./quote-tally";
import { recheckersOf, type Recheckers } from "./recheckers";
import { returnMessageFor } from "./return-message";
import { sampleOf, type SampleView } from "./sample";
import { sharedIssuers } from "./shared-issuers";
import { smallRepairsIn, type OfferedRepair } from "./small-repairs";
import { standingWaivers } from "./waivers";

const RECENT_EVENTS = 6;
const OFFERED_SOURCES = 12;

export interface SourceInBatch {
  id: string;
  label: string;
  title: string;
  isAdmitted: boolean;
  distillate: { id: string; filledSections: number; model: string | null } | null;
  quotes: QuoteTally;
}

export interface BatchView {
  id: string;
  number: number;
  name: string;
  status: BatchStatus;
  requirements: BatchRequirement[];
  isReady: boolean;
  /** Whether a job is under way that may change what this shows. */
  isWorking: boolean;
  /** Whether results are out of date with no job left to renew them. */
  hasStalled: boolean;
  fingerprint: string;
  waivers: Waiver[];
  sharedIssuers: SharedIssuer[];
  /** The tasks that this person can take now. */
  myTasks: Partial<Record<TaskKind, number>>;
  smallRepairs: OfferedRepair[];
  recheckers: Recheckers;
  /** Null once it is approved, when the approval's record has it. */
  sample: SampleView | null;
  modelRechecking: ModelRechecking | null;
  /** One page of them, if a page was asked for. */
  sources: SourceInBatch[];
  sourcePaging: Paging;
  /** The first sources whose flags need a look, the undecided first. */
  flagged: { id: string; label: string; flags: FlagTally }[];
  /** Whether any source is not admitted or has no distillate. */
  lacksFiles: boolean;
  /** Admitted sources that are in no batch, newest first. */
  unbatched: { id: string; label: string; title: string }[];
  /** While it holds. A lapsed one would show the verdicts on quotes that are being rechecked. */
  approval: ApprovalRecord | null;
  lapseReasons: string[];
  receipts: ReceiptRow[];
  sentBack: { by: string; at: string; message: string } | null;
  activity: Activity[];
}

function flaggedIn({ entries }: Batch): BatchView["flagged"] {
  return entries
    .map(({ source: { id, label, admittedVersion } }) => {
      return { id, label, flags: tallyFlags(admittedVersion?.flags ?? []) };
    })
    .filter(({ flags }) => flags.undecided + flags.aimedAtModel > 0)
    .sort((one, other) => Math.sign(other.flags.undecided) - Math.sign(one.flags.undecided))
    .slice(0, PAGE_SIZE);
}

async function sourcesOf({ db }: ProjectContext, batch: Batch): Promise<SourceInBatch[]> {
  const tallyOf = await quoteTallies(db, distillateIdsOf(batch));
  return batch.entries.map(({ source: { id, label, title, admittedVersion, distillate } }) => ({
    id,
    label,
    title,
    isAdmitted: admittedVersion !== null,
    distillate: distillate && {
      id: distillate.id,
      filledSections: distillate.filledSections,
      model: distillate.currentVersion?.modelName ?? null,
    },
    quotes: tallyOf(distillate ? [distillate.id] : []),
  }));
}

export const getBatch = projectUseCase({
  permission: "read",
  input: z.object({ batchId: id, page: pageNumber.optional() }),
  async run(context, { batchId, page }): Promise<BatchView> {
    const { db, actor, projectId } = context;
    const countJobs = (): Promise<number> =>
      db.job.count({ where: { projectId, lane: "checks", ...UNFINISHED } });
    // Read first: a job that ends while the rest is read must not leave the page looking final.
    const jobs = await countJobs();
    const batch = await findBatch(db, projectId, batchId);
    const facts = await batchFacts(db, batch, actor);
    const isOutOfDate = facts.sources.outOfDate > 0;
    // A change may have come, with its job, since the jobs were counted.
    const isWorking = jobs > 0 || (isOutOfDate && (await countJobs()) > 0);
    const requirements = batchGate(facts);
    const waivers = await standingWaivers(db, batchId, actor);
    const myTasks = await db.task.groupBy({
      by: ["kind"],
      where: { batchId, ...takeableBy(actor) },
      _count: true,
    });
    const approval = standingApproval(batch);
    const sentBack = standingReturn(batch);
    const { paging, skip, take } = partOfList(batch.entries.length, page);
    const listed = { ...batch, entries: batch.entries.slice(skip, skip + take) };

    return {
      id: batchId,
      number: batch.number,
      name: batch.name,
      status: statusOf(batch),
      requirements,
      isReady: isOpen(requirements),
      isWorking,
      hasStalled: isOutOfDate && !isWorking,
      fingerprint: reviewFingerprint(batch, facts, waivers),
      waivers,
      sharedIssuers: await sharedIssuers(db, batch),
      myTasks: Object.fromEntries(myTasks.map(({ kind, _count }) => [kind, _count])),
      smallRepairs: await smallRepairsIn(context, batchId),
      recheckers: await recheckersOf(db, actor, batchId),
      sample: approval || batch.entries.length === 0 ? null : await sampleOf(db, batch, actor),
      modelRechecking: await modelRechecking(db, batch),
      sources: await sourcesOf(context, listed),
      sourcePaging: paging,
      flagged: flaggedIn(batch),
      lacksFiles: facts.sources.withoutDistillate + facts.sources.notAdmitted > 0,
      unbatched: await db.source.findMany({
        where: { projectId, batchEntry: null, admittedVersionId: { not: null } },
        select: { id: true, label: true, title: true },
        orderBy: { createdAt: "desc" },
        take: OFFERED_SOURCES,
      }),
      approval: approval ? parseApproval(approval.record) : null,
      lapseReasons: lapseReasons(batch),
      receipts: await receiptsOf(db, batchId),
      sentBack: sentBack
        ? {
            by: sentBack.actor.name,
            at: sentBack.createdAt.toISOString(),
            message: await returnMessageFor(db, actor, batch, sentBack),
          }
        : null,
      activity: await readActivity(db, actor, { scopeId: batchId, take: RECENT_EVENTS }),
    };
  },
});
