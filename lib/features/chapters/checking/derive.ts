// The columns of a claim that follow from its draft, its decisions and the admitted sources.
import { sortIntoCategories } from "@/lib/checks/chapter/manual-pass";
import { checkCitation } from "@/lib/checks/citation/check-citation";
import { sourceKey } from "@/lib/formats/source-id";
import type { Claim } from "@/lib/platform/generated/client";
import { fingerprintOf } from "@/lib/text/hash";
import { awaitsCitations } from "../chapter";
import { idsIn, wordingOf } from "../claim";
import { addedCitations, lastChange } from "../outcomes";
import { citedSources } from "../plan-search";
import type { ClaimWithTasks, Setting } from "./plan-task";

type CitationResult = Pick<Claim, "isGap" | "missingSourceIds">;

type Derived = CitationResult &
  Pick<Claim, "addedSourceIds" | "change" | "categories" | "evidenceKey" | "needsEvidence">;

function citationResult(
  claim: Claim,
  { admittedKeys, hasSources, chapter }: Setting,
): CitationResult {
  // With no source admitted the fault is the set-up's, not the claims': earlier results stay.
  if (!hasSources) {
    return { isGap: claim.isGap, missingSourceIds: claim.missingSourceIds };
  }
  const { status, missing } = checkCitation(idsIn(claim.sourceIds), admittedKeys);
  const isExcused = claim.origin === "flagged" || awaitsCitations(chapter);
  return { isGap: status === "gap" && !isExcused, missingSourceIds: JSON.stringify(missing) };
}

/** New categories apply only while Layer 1 is open. */
function categoriesOf(claim: Claim, { chapter, rules }: Setting): string {
  if (claim.origin === "flagged" || chapter.stage !== "layer1") return claim.categories;
  return JSON.stringify(sortIntoCategories(claim.text, rules.categories));
}

export function evidenceKeyOf(wording: string, searched: string[] | string): string {
  return fingerprintOf([wording, searched]);
}

export function derive(claim: ClaimWithTasks, setting: Setting): Derived {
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
  const cited = citedSources(now, setting.admitted)?.map(({ readingId }) => readingId);
  const evidenceKey = evidenceKeyOf(wordingOf(now), cited ?? setting.allReadings);
  return {
    ...decided,
    categories: categoriesOf(claim, setting),
    evidenceKey,
    needsEvidence: claim.needsEvidence || evidenceKey !== claim.evidenceKey,
  };
}
