import { idsIn, isRejected, pendingEdit } from "./claim";
import { receivedOf } from "./intake/received";
import type { ChapterEdit } from "@/lib/formats/chapter/revise";
import type { Claim } from "@/lib/platform/generated/client";
import { overlaps, type Span } from "@/lib/text/span";

export interface ClaimEdit extends ChapterEdit {
  claimId: string;
}

/** A listed claim's citations live in its list, and a guessed place is no place to write at. */
function citationsToWrite(claim: Claim): string[] {
  const isInText =
    claim.origin !== "list" && claim.placement !== null && claim.placement !== "guessed";
  if (!isInText || isRejected(claim)) return [];
  const written = claim.origin === "text" ? receivedOf(claim).sourceIds : [];
  return idsIn(claim.addedSourceIds).filter((id) => !written.includes(id));
}

/** What turns the uploaded text into the corrected chapter. No two of them overlap. */
export function editsOf(claims: Claim[], readingId: string | null): ClaimEdit[] {
  const wanted = claims
    .filter(({ droppedAt, placedIn }) => droppedAt === null && placedIn === readingId)
    .map((claim): ClaimEdit => {
      const span: Span = [claim.start, claim.end];
      const cites = citationsToWrite(claim);
      return {
        claimId: claim.id,
        span,
        replacement: pendingEdit(claim)?.after,
        cites,
        // A citation that a person added takes the place of those that are not admitted.
        uncites: cites.length > 0 ? idsIn(claim.missingSourceIds) : [],
      };
    });
  const rewordings = wanted.filter(({ replacement }) => replacement !== undefined);
  const citations = wanted.filter(
    ({ replacement, cites = [] }) => replacement === undefined && cites.length > 0,
  );

  const edits: ClaimEdit[] = [];
  for (const edit of [...rewordings, ...citations]) {
    if (!edits.some(({ span }) => overlaps(span, edit.span))) edits.push(edit);
  }
  return edits.sort((one, other) => one.span[0] - other.span[0]);
}
