import type { Document } from "@/lib/documents/document";
import type { Assessment } from "./assessment";
import { evidencePassage } from "./evidence-passage";
import { passageIndexOf } from "./passage-index";
import { searchPassages, termWeights } from "./search";
import { termsOf } from "./terms";

/** Raise its number whenever the same claim and sources could get another assessment. */
export const WORD_SCORER = "words 1";

const EVIDENCE_SENTENCES = 5;

/** The best sentences for a claim, and the share of its weighted words that they cover. */
export function assessClaim(claim: string, documents: readonly Document[]): Assessment {
  const hits = searchPassages(claim, documents, EVIDENCE_SENTENCES);
  const passages = hits.map((hit) => evidencePassage(documents, hit));
  const covered = new Set(passages.flatMap(({ text }) => termsOf(text)));
  let [coveredWeight, totalWeight] = [0, 0];
  for (const [term, weight] of termWeights(claim, documents.map(passageIndexOf))) {
    totalWeight += weight;
    if (covered.has(term)) coveredWeight += weight;
  }
  return { passages, support: totalWeight === 0 ? 0 : coveredWeight / totalWeight, concerns: [] };
}
