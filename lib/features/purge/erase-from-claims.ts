import type { AttachedSet } from "@/lib/features/chapters/attached-set";
import type { Claim } from "@/lib/platform/generated/client";
import { sweep, type Change } from "./sweep";
import { holdsEcho, namesAny, type Traces } from "./traces";

type ClaimWithSuggestion = Claim & { suggestion: { body: string } | null };

function withoutItsPassages(json: string, { readingIds }: Traces): string | null {
  const set = JSON.parse(json) as AttachedSet;
  const passages = set.passages.filter(({ source }) => !readingIds.has(source.readingId));
  return passages.length > 0 ? JSON.stringify({ ...set, passages }) : null;
}

function changeFor(claim: ClaimWithSuggestion, traces: Traces): Change | null {
  const { id, evidence, attachedSet, suggestion } = claim;
  const isInEvidence = namesAny(evidence ?? "", traces.readingIds);
  const isInSet = attachedSet !== null && namesAny(attachedSet, traces.readingIds);
  const isInSuggestion = suggestion !== null && holdsEcho(suggestion.body, traces);
  if (!isInEvidence && !isInSet && !isInSuggestion) return null;

  const data = {
    ...(isInEvidence && { evidence: null, support: null, needsEvidence: true }),
    ...(isInSet && { attachedSet: withoutItsPassages(attachedSet, traces) }),
  };
  return async (tx) => {
    await tx.claim.updateMany({ where: { id }, data });
    // The model was shown those passages, and may have put them in its own words.
    await tx.flagSuggestion.deleteMany({ where: { claimId: id } });
  };
}

/** The claims' evidence is gathered again afterwards, from the sources that are left. */
export function eraseFromClaims(traces: Traces): Promise<void> {
  const chapter = { projectId: traces.source.projectId };
  return sweep(
    traces,
    (db, { id, ...window }) => {
      return db.claim.findMany({
        where: { id, chapter },
        include: { suggestion: true },
        ...window,
      });
    },
    (claim) => changeFor(claim, traces),
  );
}
