import { checkCitation } from "@/lib/checks/citation/check-citation";
import type { Write } from "@/lib/features/projects/write";
import { admittedSources } from "@/lib/features/sources/admitted-sources";
import { liveDecisions } from "@/lib/features/tasks/standing";
import {
  syncTasks,
  WITH_DECISIONS,
  type StoredTask,
  type TaskPlan,
} from "@/lib/features/tasks/sync-tasks";
import { sourceKey } from "@/lib/formats/source-id";
import type { Claim } from "@/lib/platform/generated/client";
import type { TaskCause } from "@/lib/platform/generated/enums";
import { foldText } from "@/lib/text/fold";
import { fingerprintOf } from "@/lib/text/hash";
import { addedCitations, citedIn, isAboutWords } from "./claim";

function claimFingerprint(claim: Pick<Claim, "text" | "sourceIds">): string {
  return fingerprintOf({ text: foldText(claim.text), cites: citedIn(claim).map(sourceKey) });
}

function planClaimTasks(
  claim: Claim & { tasks: StoredTask[] },
  admittedKeys: ReadonlySet<string>,
): TaskPlan[] {
  const place = { chapterId: claim.chapterId, claimId: claim.id };
  const gap = claim.tasks.find(({ kind }) => kind === "gap");
  const flag = claim.tasks.find(({ kind }) => kind === "flag");
  const causeFor = (isCalledFor: boolean): TaskCause => {
    if (claim.droppedAt) return "gone";
    return isCalledFor ? "present" : "mended";
  };

  // A citation that a person added stops standing when its source is withdrawn.
  const words = claimFingerprint(claim);
  const withdrawn = (task: StoredTask | undefined): string[] =>
    checkCitation(addedCitations(claim, task ? [task] : []), admittedKeys).missing;
  const gapFingerprint = fingerprintOf([words, claim.missingSourceIds, withdrawn(gap)]);

  // A late source closes the gap. It does not take back from Layer 2 a claim that was handed there.
  const handOff = liveDecisions(gap?.decisions ?? []).findLast((decision) => {
    return decision.verdict === "handed" && isAboutWords(decision, claim);
  });
  // Flagging a claim again reopens a flag that was dismissed.
  const timesRaised = liveDecisions(flag?.decisions ?? []).filter(({ verdict }) => {
    return verdict === "raised";
  }).length;
  return [
    {
      kind: "gap",
      place,
      stored: gap,
      cause: causeFor(claim.isGap),
      fingerprint: handOff?.fingerprint ?? gapFingerprint,
    },
    {
      kind: "flag",
      place,
      stored: flag,
      cause: causeFor(timesRaised > 0),
      fingerprint: fingerprintOf([words, timesRaised, withdrawn(flag)]),
    },
  ];
}

/** Runs the citation check on some of a chapter's claims, and brings their tasks into line. */
export async function checkClaims(
  write: Write,
  where: { chapterId: string } | { id: string },
): Promise<{ claims: number; gaps: number; changed: number }> {
  const { tx, projectId } = write;
  const admittedKeys = new Set((await admittedSources(tx, projectId)).map(({ key }) => key));
  const claims = await tx.claim.findMany({ where, include: { tasks: WITH_DECISIONS } });
  const totals = { claims: 0, gaps: 0, changed: 0 };
  const plans: TaskPlan[] = [];

  for (const claim of claims) {
    const { status, missing } = checkCitation(citedIn(claim), admittedKeys);
    const checked = { isGap: status === "gap", missingSourceIds: JSON.stringify(missing) };
    // With no source admitted the fault is the set-up's, not the claims': earlier results stay.
    const { isGap, missingSourceIds } = admittedKeys.size > 0 ? checked : claim;
    const result = { isGap, missingSourceIds };
    if (result.isGap !== claim.isGap || result.missingSourceIds !== claim.missingSourceIds) {
      await tx.claim.updateMany({ where: { id: claim.id }, data: result });
      totals.changed += 1;
    }
    if (!claim.droppedAt) totals.claims += 1;
    if (!claim.droppedAt && result.isGap) totals.gaps += 1;
    plans.push(...planClaimTasks({ ...claim, ...result }, admittedKeys));
  }
  await syncTasks(write, plans);
  return totals;
}
