import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { STATUSES, type Status } from "@/lib/pipelines/relations/candidate";
import { funnelOf, type FunnelStep } from "@/lib/pipelines/relations/funnel";
import { mergeRelationships, type Relationship } from "@/lib/pipelines/relations/merge";
import { isReasonCode, type ReasonCode } from "@/lib/pipelines/relations/reasons";
import type { Spec } from "@/lib/pipelines/relations/spec";
import { precisionByThreshold, type ThresholdRow } from "@/lib/pipelines/relations/thresholds";
import { pageNumber, pageWindow, toPage, type Page } from "@/lib/platform/paging";
import { findingCard, type FindingCard } from "../findings/finding-card";
import { readRelations, relationsRun, type Standing } from "./read-relations";
import type { RelationBody, RelationsRun } from "./relation-finding";

export interface RelationsView extends Omit<RelationsRun, "setAside"> {
  /** Of relationships, each by its best evidence. */
  counts: Record<Status, number>;
  /** Candidates that can be seen on their page. */
  findings: number;
  /** Those that wait for a person, even where other evidence has settled their relationship. */
  waiting: number;
  funnel: FunnelStep[];
  /** Empty until a person has decided a candidate that the judges voted on. */
  thresholds: ThresholdRow[];
  status: Status | null;
  reason: ReasonCode | null;
  relationships: Page<Relationship<Standing>>;
}

/** A corrected candidate is no longer the one that was voted on. */
function thresholdsOf(candidates: Standing[], votes: number): ThresholdRow[] {
  const decided = candidates
    .filter(
      ({ finding, confidence }) =>
        finding?.decision && !finding.body.isCorrected && confidence !== null,
    )
    .map(({ confidence, status }) => ({ confidence, isTrue: status === "accepted" }));
  return decided.length === 0 ? [] : precisionByThreshold(decided, votes);
}

export const getRelations = projectUseCase({
  permission: "read",
  input: z.object({
    runId: id,
    status: z.string().optional(),
    /** Shows only the candidates that a step stopped for it. */
    reason: z.string().optional(),
    page: pageNumber,
  }),
  async run({ db, projectId }, { runId, page, ...filter }): Promise<RelationsView> {
    // They come from an address, so one that is unknown filters nothing.
    const status = STATUSES.find((each) => each === filter.status) ?? null;
    const reason = isReasonCode(filter.reason) ? filter.reason : null;
    const { run, candidates } = await readRelations(db, projectId, runId);
    const all = mergeRelationships(candidates);
    const withStatus = (wanted: Status): typeof all => all.filter((each) => each.status === wanted);
    const stopped = candidates.filter((candidate) => candidate.reason?.code === reason);
    const listed = reason ? mergeRelationships(stopped) : status ? withStatus(status) : all;
    const { skip, take } = pageWindow(page);
    const { setAside: _amongCandidates, ...facts } = run;
    return {
      ...facts,
      status,
      reason,
      counts: {
        accepted: withStatus("accepted").length,
        review: withStatus("review").length,
        rejected: withStatus("rejected").length,
      },
      findings: candidates.length - run.setAside.length,
      waiting: candidates.filter((candidate) => candidate.status === "review").length,
      funnel: funnelOf(candidates),
      thresholds: thresholdsOf(candidates, run.spec.votes),
      relationships: toPage(listed.slice(skip, skip + take), page, listed.length),
    };
  },
});

export interface RelationCard extends FindingCard<RelationBody> {
  spec: Spec;
}

export const getRelationCard = projectUseCase({
  permission: "read",
  input: z.object({ taskId: id }),
  async run(context, { taskId }): Promise<RelationCard> {
    const card = await findingCard<RelationBody>(context, taskId, "relation");
    const { spec } = await relationsRun(context.db, context.projectId, card.runId);
    return { ...card, spec };
  },
});
