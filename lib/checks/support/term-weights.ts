import type { Document } from "@/lib/documents/document";
import { passageIndexOf } from "./passage-index";
import { isLight, termsOf } from "./terms";

const LIGHT_WEIGHT = 0.5;

export type TermWeights = Map<string, number>;

export interface TermCounts {
  passages: number;
  /** For each term of a query, how many of the passages have it. */
  having: Map<string, number>;
}

export function countTerms(query: string, documents: readonly Document[]): TermCounts {
  const terms = [...new Set(termsOf(query))];
  return addCounts(
    documents.map(passageIndexOf).map(({ passages, positions }) => ({
      passages: passages.length,
      having: new Map(terms.map((term) => [term, positions.count(term)])),
    })),
  );
}

export function addCounts(parts: TermCounts[]): TermCounts {
  const total: TermCounts = { passages: 0, having: new Map() };
  for (const { passages, having } of parts) {
    total.passages += passages;
    for (const [term, count] of having)
      total.having.set(term, (total.having.get(term) ?? 0) + count);
  }
  return total;
}

/** BM25's inverse frequency: the fewer sentences have a term, the more it tells. */
export function termWeights({ passages, having }: TermCounts): TermWeights {
  const weights: TermWeights = new Map();
  for (const [term, count] of having) {
    const rarity = Math.log(1 + (passages - count + 0.5) / (count + 0.5));
    weights.set(term, isLight(term) ? LIGHT_WEIGHT * rarity : rarity);
  }
  return weights;
}

export function weightOf(terms: string[], weights: TermWeights): number {
  return terms.reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
}
