import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { resultOf } from "@/lib/features/runs/run";
import type { Transaction } from "@/lib/platform/database/client";
import { pageNumber, pageWindow, toPage, type Page } from "@/lib/platform/paging";
import {
  countFindings,
  FINDING_STATUSES,
  findingsOf,
  WITH_STATUS,
  type FindingStatus,
} from "../findings/finding";
import { findingCard, type FindingCard } from "../findings/finding-card";
import type { AttributionBody, AttributionFinding, AttributionRun } from "./attribution-finding";

export function attributionRun(
  db: Transaction,
  projectId: string,
  runId: string,
): Promise<AttributionRun> {
  return resultOf(db, { projectId, id: runId, kind: "attribution" });
}

export interface AttributionView extends AttributionRun {
  counts: Record<FindingStatus, number>;
  /** Null shows them all. */
  status: FindingStatus | null;
  findings: Page<AttributionFinding>;
}

export const getAttribution = projectUseCase({
  permission: "read",
  input: z.object({
    runId: id,
    status: z.string().optional(),
    page: pageNumber,
  }),
  async run({ db, projectId }, { runId, page, ...asked }): Promise<AttributionView> {
    const status = FINDING_STATUSES.find((name) => name === asked.status) ?? null;
    const run = await attributionRun(db, projectId, runId);
    const where = { ...(status && WITH_STATUS[status]), runId };
    const rows = await findingsOf<AttributionBody>(db, where, pageWindow(page));
    return {
      ...run,
      status,
      counts: await countFindings(db, runId),
      findings: toPage(rows, page, await db.finding.count({ where })),
    };
  },
});

export interface AttributionCard extends FindingCard<AttributionBody> {
  record: AttributionRun["record"];
  /** Those listed for the run, to choose from. */
  speakers: string[];
}

export const getAttributionCard = projectUseCase({
  permission: "read",
  input: z.object({ taskId: id }),
  async run(context, { taskId }): Promise<AttributionCard> {
    const card = await findingCard<AttributionBody>(context, taskId, "attribution");
    const { record, setting } = await attributionRun(context.db, context.projectId, card.runId);
    return { ...card, record, speakers: setting.speakers.map(({ name }) => name) };
  },
});
