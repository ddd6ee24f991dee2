import type { EvidenceQuote, EvidenceSet } from "@/lib/pipelines/evidence/evidence-set";
import type { Finding } from "../findings/finding";

/** A quote of a set. The browser imports this file too. */
export interface EvidenceBody {
  quote: EvidenceQuote;
  /** Quotes that complete each other share an entry, and move together. */
  entry: string;
  /** Why the run left it out. */
  leftOut: { as: "duplicate"; of: string; rationale: string } | { as: "contradiction" } | null;
}

export type EvidenceFinding = Finding<EvidenceBody>;

export const STRENGTH_WORDS = {
  directly_supports: "Supports it directly",
  partially_supports: "Supports part of it",
  provides_context: "Gives context",
};

/** The set's own quotes first, then those that it left out, which a person may take in. */
export function bodiesOf({ entries, contradictions }: EvidenceSet): EvidenceBody[] {
  const inSet = entries.flatMap(({ quotes }) => {
    const entry = quotes.map(({ id }) => id).join("+");
    return quotes.map((quote): EvidenceBody => ({ quote, entry, leftOut: null }));
  });
  const duplicates = entries
    .flatMap((entry) => entry.duplicates)
    .map(({ keptId, rationale, ...quote }): EvidenceBody => {
      return { quote, entry: quote.id, leftOut: { as: "duplicate", of: keptId, rationale } };
    });
  const against = contradictions.map((quote): EvidenceBody => {
    return { quote, entry: quote.id, leftOut: { as: "contradiction" } };
  });
  return [...inSet, ...against, ...duplicates];
}

export function isInSet({ status, isProposed }: EvidenceFinding): boolean {
  return status === "waiting" ? isProposed : status === "accepted";
}

export function inEntries(findings: EvidenceFinding[]): EvidenceFinding[][] {
  const entries = new Map<string, EvidenceFinding[]>();
  for (const finding of findings) {
    entries.set(finding.body.entry, [...(entries.get(finding.body.entry) ?? []), finding]);
  }
  return [...entries.values()];
}

/** The set as people have left it. Its coverage stays the run's, unless no quote is left. */
export function reviewedSet(set: EvidenceSet, findings: EvidenceFinding[]): EvidenceSet {
  const kept = findings.filter(isInSet);
  const isLeftOut = ({ id }: EvidenceQuote): boolean => !kept.some(({ label }) => label === id);
  const duplicates = set.entries.flatMap((entry) => entry.duplicates).filter(isLeftOut);
  const entries = inEntries(kept).map((group) => ({
    quotes: group.map(({ body }) => body.quote),
    duplicates: duplicates.filter(({ keptId }) => group.some(({ label }) => label === keptId)),
  }));
  const { covered, missing } = set.coverage;
  const nothing = {
    covered: [],
    missing: [...covered, ...missing],
    verdict: "insufficient" as const,
  };
  return {
    ...set,
    entries,
    contradictions: set.contradictions.filter(isLeftOut),
    coverage: entries.length > 0 ? set.coverage : nothing,
  };
}
