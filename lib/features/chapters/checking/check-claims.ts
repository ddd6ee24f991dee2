import { checkCitation } from "@/lib/checks/citation/check-citation";
import { projectChapterRules } from "@/lib/features/projects/chapter-rules";
import type { Write } from "@/lib/features/projects/write";
import {
  admissionsIn,
  admittedSources,
  hasAdmittedSources,
} from "@/lib/features/sources/admitted-sources";
import { syncTasks, WITH_DECISIONS, type TaskPlan } from "@/lib/features/tasks/sync-tasks";
import { findChapter } from "../chapter";
import { idsIn, updateClaim, wouldChange } from "../claim";
import { addedCitations } from "../outcomes";
import { withLabels } from "../plan-search";
import { syncStage } from "../signing/stage";
import { derive } from "./derive";
import { requestChapterCheck } from "./job";
import { planFlags } from "./plan-flags";
import { planLayer2 } from "./plan-layer-2";
import type { ClaimWithTasks, Setting } from "./plan-task";
import { syncManualPass } from "./sync-manual-pass";

export interface CheckTotals {
  claims: number;
  gaps: number;
  /** How many claims the citation check now judges differently. */
  changed: number;
  /** There is evidence to find, which only a job can do. */
  needsJob: boolean;
}

async function settingOf(
  { tx, projectId }: Write,
  chapterId: string,
  claims: ClaimWithTasks[],
): Promise<Setting> {
  const labels = claims.flatMap((claim) => [
    ...idsIn(claim.sourceIds),
    ...addedCitations(claim, claim.tasks),
  ]);
  const admitted = await admittedSources(tx, projectId, withLabels(labels));
  const admittedKeys = new Set(admitted.map(({ key }) => key));
  const mayLackSource = claims.some(({ sourceIds }) => {
    return checkCitation(idsIn(sourceIds), admittedKeys).status === "gap";
  });
  return {
    chapter: await findChapter(tx, projectId, chapterId),
    rules: await projectChapterRules(tx, projectId),
    hasSources: admitted.length > 0 || (await hasAdmittedSources(tx, projectId)),
    admitted,
    admittedKeys,
    allReadings: mayLackSource ? (await admissionsIn(tx, projectId)).fingerprint : "",
  };
}

/** `checkClaims` for the job itself. If that asked for a job, one that fails would never end. */
export async function syncClaims(
  write: Write,
  chapterId: string,
  decidedIds?: string[],
): Promise<CheckTotals> {
  const claims = await write.tx.claim.findMany({
    where: { chapterId, id: decidedIds && { in: decidedIds } },
    include: { tasks: WITH_DECISIONS },
  });
  const setting = await settingOf(write, chapterId, claims);
  const totals = { claims: 0, gaps: 0, changed: 0, needsJob: false };
  const plans: TaskPlan[] = [];

  for (const stored of claims) {
    const derived = derive(stored, setting);
    const { isGap, missingSourceIds } = derived;
    await updateClaim(write.tx, stored, derived);
    if (wouldChange(stored, { isGap, missingSourceIds })) totals.changed += 1;

    const claim = { ...stored, ...derived };
    const flags = planFlags(claim, setting);
    plans.push(...flags, ...planLayer2(claim, flags, setting));
    if (claim.droppedAt) continue;
    totals.claims += 1;
    if (isGap) totals.gaps += 1;
    totals.needsJob ||= claim.needsEvidence;
  }
  await syncTasks(write, plans);
  if (!decidedIds) await syncManualPass(write, chapterId, setting.rules);

  const stage = await syncStage(write, chapterId);
  const isReopened = stage === "layer1" && setting.chapter.stage !== "layer1";
  if (!isReopened) return totals;
  // The threshold, the categories and the scorer were held still while Layer 1 was closed.
  await syncClaims(write, chapterId);
  return { ...totals, needsJob: true };
}

/**
 * Brings a chapter's claims into line with the decisions and the admitted sources, and its tasks
 * and stage into line with them. Every write to a chapter ends with it. A write that has changed
 * no claim's draft names the claims that it decided, and only those are looked at.
 */
export async function checkClaims(
  write: Write,
  chapterId: string,
  decidedIds?: string[],
): Promise<CheckTotals> {
  const totals = await syncClaims(write, chapterId, decidedIds);
  if (totals.needsJob) await requestChapterCheck(write, chapterId);
  return totals;
}
