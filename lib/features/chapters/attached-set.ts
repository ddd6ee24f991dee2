import { admittedSources } from "@/lib/features/sources/admitted-sources";
import type { Transaction } from "@/lib/platform/database/client";
import type { Claim } from "@/lib/platform/generated/client";
import { overlaps } from "@/lib/text/span";
import { isSameWording, wordingOf } from "./claim";
import type { Passage } from "./evidence";
import { withReadings } from "./plan-search";

/** An evidence set as it stood when a person attached it. It cites nothing and clears no flag. */
export interface AttachedSet {
  runId: string;
  by: string;
  at: string;
  /** The words that it is evidence for. */
  claim: string;
  passages: Passage[];
}

/** It lapses with the claim's wording, and each quote with the admission of its source's text. */
export async function attachedSetOf(
  db: Transaction,
  projectId: string,
  claim: Claim,
): Promise<AttachedSet | null> {
  if (claim.attachedSet === null) return null;
  const set = JSON.parse(claim.attachedSet) as AttachedSet;
  const readingIds = set.passages.map(({ source }) => source.readingId);
  const admitted = await admittedSources(db, projectId, withReadings(readingIds));
  const passages = set.passages.filter(({ source }) => {
    return admitted.some(({ readingId }) => readingId === source.readingId);
  });
  const stands = passages.length > 0 && isSameWording(set.claim, wordingOf(claim));
  return stands ? { ...set, passages } : null;
}

export function withAttachedFirst(found: Passage[], set: AttachedSet | null): Passage[] {
  const attached = set?.passages.map((passage) => ({ ...passage, isAttached: true })) ?? [];
  const others = found.filter(({ source, span }) => {
    return !attached.some((one) => {
      return one.source.readingId === source.readingId && overlaps(one.span, span);
    });
  });
  return [...attached, ...others];
}
