import { sortIntoCategories } from "@/lib/checks/chapter/manual-pass";
import { checkCitation } from "@/lib/checks/citation/check-citation";
import { projectChapterRules } from "@/lib/features/projects/chapter-rules";
import type { Write } from "@/lib/features/projects/write";
import { admittedSources, type AdmittedSource } from "@/lib/features/sources/admitted-sources";
import { syncTasks, WITH_DECISIONS, type TaskPlan } from "@/lib/features/tasks/sync-tasks";
import { sourceKey } from "@/lib/formats/source-id";
import type { Claim } from "@/lib/platform/generated/client";
import { fingerprintOf } from "@/lib/text/hash";
import { awaitsCitations, findChapter } from "../chapter";
import { idsIn, wordingOf } from "../claim";
import { searchFor } from "../find-evidence";
import { addedCitations, lastChange } from "../outcomes";
import { syncStage } from "../signing/stage";
import { requestChapterCheck } from "./job";
import { planFlags, type ClaimWithTasks, type Setting } from "./plan-flags";
import { planLayer2 } from "./plan-layer-2";
import { syncManualPass } from "./sync-manual-pass";

type Derived = Pick<
  Claim,
  | "isGap"
  | "missingSourceIds"
  | "addedSourceIds"
  | "change"
  | "categories"
  | "evidenceKey"
  | "needsEvidence"
>;

function citationResult(
  claim: Claim,
  { admittedKeys, chapter }: Setting,
): Pick<Claim, "isGap" | "missingSourceIds"> {
  // With no source admitted the fault is the set-up's, not the claims': earlier results stay.
  if (admittedKeys.size === 0)
    return { isGap: claim.isGap, missingSourceIds: claim.missingSourceIds };
  const { status, missing } = checkCitation(idsIn(claim.sourceIds), admittedKeys);
  const isExcused = claim.origin === "flagged" || awaitsCitations(chapter);
  return { isGap: status === "gap" && !isExcused, missingSourceIds: JSON.stringify(missing) };
}

function derive(claim: ClaimWithTasks, setting: Setting, admitted: AdmittedSource[]): Derived {
  const added = addedCitations(claim, claim.tasks).filter((id) => {
    return setting.admittedKeys.has(sourceKey(id));
  });
  const last = lastChange(claim, claim.tasks);
  const decided = {
    ...citationResult(claim, setting),
    addedSourceIds: JSON.stringify(added),
    change: last && !last.hasLapsed ? JSON.stringify(last.change) : null,
  };

  const now = { ...claim, ...decided };
  const { sources, isCited } = searchFor(now, admitted);
  const searched = isCited ? sources.map(({ readingId }) => readingId) : setting.allReadings;
  const evidenceKey = fingerprintOf([wordingOf(now), searched]);
  const isClaim = claim.origin !== "flagged";
  const categories = isClaim ? sortIntoCategories(claim.text, setting.rules.categories) : [];
  return {
    ...decided,
    categories: JSON.stringify(categories),
    evidenceKey,
    needsEvidence: claim.needsEvidence || evidenceKey !== claim.evidenceKey,
  };
}

function differs(claim: Claim, derived: Partial<Derived>): boolean {
  return (Object.keys(derived) as (keyof Derived)[]).some((name) => claim[name] !== derived[name]);
}

export interface CheckTotals {
  claims: number;
  gaps: number;
  /** How many claims the citation check now judges differently. */
  changed: number;
}

/**
 * Brings a chapter's claims, or some of them, into line with the decisions and the admitted
 * sources, and its tasks and stage into line with them. Every write to a chapter ends with it.
 */
export async function checkClaims(
  write: Write,
  chapterId: string,
  claimIds?: string[],
): Promise<CheckTotals> {
  const { tx, projectId } = write;
  const admitted = await admittedSources(tx, projectId);
  const setting: Setting = {
    chapter: await findChapter(tx, projectId, chapterId),
    rules: await projectChapterRules(tx, projectId),
    admittedKeys: new Set(admitted.map(({ key }) => key)),
    allReadings: fingerprintOf(admitted.map(({ readingId }) => readingId)),
  };
  const claims = await tx.claim.findMany({
    where: { chapterId, id: claimIds && { in: claimIds } },
    include: { tasks: WITH_DECISIONS },
  });
  const totals = { claims: 0, gaps: 0, changed: 0 };
  const plans: TaskPlan[] = [];
  let lacksEvidence = false;

  for (const stored of claims) {
    const derived = derive(stored, setting, admitted);
    const { isGap, missingSourceIds } = derived;
    if (differs(stored, derived)) {
      await tx.claim.updateMany({ where: { id: stored.id }, data: derived });
    }
    if (differs(stored, { isGap, missingSourceIds })) totals.changed += 1;

    const claim = { ...stored, ...derived };
    const flags = planFlags(claim, setting);
    plans.push(...flags, ...planLayer2(claim, flags, setting));
    if (claim.droppedAt) continue;
    totals.claims += 1;
    if (isGap) totals.gaps += 1;
    lacksEvidence ||= claim.needsEvidence;
  }
  await syncTasks(write, plans);
  await syncManualPass(write, chapterId, setting.rules);
  const stage = await syncStage(write, chapterId);
  // Flags for weak support were held still while Layer 1 was closed.
  const isReopened = stage === "layer1" && setting.chapter.stage !== "layer1";
  if (lacksEvidence || isReopened) await requestChapterCheck(write, chapterId);
  return totals;
}
