// The columns of a claim that follow from its draft, its decisions and the admitted sources.
import { sortIntoCategories } from "@/lib/checks/chapter/manual-pass";
import { checkCitation } from "@/lib/checks/citation/check-citation";
import { sourceKey } from "@/lib/formats/source-id";
import type { Claim } from "@/lib/platform/generated/client";
import { fingerprintOf } from "@/lib/text/hash";
import { awaitsCitations } from "../chapter";
import { idsIn, wordingOf } from "../claim";
import { searchFor } from "../find-evidence";
import { addedCitations, lastChange } from "../outcomes";
import type { ClaimWithTasks, Setting } from "./plan-task";

type CitationResult = Pick<Claim, "isGap" | "missingSourceIds">;

type Derived = CitationResult &
  Pick<Claim, "addedSourceIds" | "change" | "categories" | "evidenceKey" | "needsEvidence">;

function citationResult(claim: Claim, { admittedKeys, chapter }: Setting): CitationResult {
  // With no source admitted the fault is the set-up's, not the claims': earlier results stay.
  if (admittedKeys.size === 0) {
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
  const { sources, isCited } = searchFor(now, setting.admitted);
  const searched = isCited ? sources.map(({ readingId }) => readingId) : setting.allReadings;
  const evidenceKey = fingerprintOf([wordingOf(now), searched]);
  return {
    ...decided,
    categories: categoriesOf(claim, setting),
    evidenceKey,
    needsEvidence: claim.needsEvidence || evidenceKey !== claim.evidenceKey,
  };
}
