import type { Document } from "@/lib/documents/document";
import { passageIndexOf } from "./passage-index";
import { searchPassages, termWeights, type PassageHit } from "./search";
import { termsOf } from "./terms";

const EVIDENCE_SENTENCES = 5;

export interface Evidence {
  passages: (PassageHit & { text: string })[];
  /** From 0 to 1. Shared words only point a reader to a passage: they never prove a claim. */
  support: number;
}

/** The best sentences for a claim, and the share of its weighted words that they cover. */
export function findEvidence(claim: string, documents: readonly Document[]): Evidence {
  const passages = searchPassages(claim, documents, EVIDENCE_SENTENCES).map((hit) => ({
    ...hit,
    text: documents[hit.documentIndex]?.text.slice(...hit.span) ?? "",
  }));
  const covered = new Set(passages.flatMap(({ text }) => termsOf(text)));
  let [coveredWeight, totalWeight] = [0, 0];
  for (const [term, weight] of termWeights(claim, documents.map(passageIndexOf))) {
    totalWeight += weight;
    if (covered.has(term)) coveredWeight += weight;
  }
  return { passages, support: totalWeight === 0 ? 0 : coveredWeight / totalWeight };
}
