import type { Document } from "@/lib/documents/document";
import type { Span } from "@/lib/text/span";
import { passageIndexOf, type Passage, type PassageIndex } from "./passage-index";
import { termsOf } from "./terms";

export interface PassageHit {
  documentIndex: number;
  span: Span;
  score: number;
}

/** BM25's k1. Low, because a word that a sentence repeats is hardly better evidence. */
const SATURATION = 0.9;
/** BM25's b. Low, because a long sentence that holds a claim's words is still the one to read. */
const LENGTH_PENALTY = 0.4;

/** BM25's inverse frequency: the fewer sentences have a term, the more it tells. */
export function termWeights(query: string, indexes: readonly PassageIndex[]): Map<string, number> {
  const total = indexes.reduce((sum, { passages }) => sum + passages.length, 0);
  return new Map(
    termsOf(query).map((term) => {
      const having = indexes.reduce(
        (sum, index) => sum + (index.occurrences.get(term)?.size ?? 0),
        0,
      );
      return [term, Math.log(1 + (total - having + 0.5) / (having + 0.5))];
    }),
  );
}

function scorePassages(
  { occurrences }: PassageIndex,
  weights: Map<string, number>,
  meanLength: number,
): Map<Passage, number> {
  const scores = new Map<Passage, number>();
  for (const [term, weight] of weights) {
    for (const [passage, count] of occurrences.get(term) ?? []) {
      const lengthFactor = 1 - LENGTH_PENALTY + (LENGTH_PENALTY * passage.length) / meanLength;
      const strength = (count * (SATURATION + 1)) / (count + SATURATION * lengthFactor);
      scores.set(passage, (scores.get(passage) ?? 0) + weight * strength);
    }
  }
  return scores;
}

/** The sentences that share most with the query, best first. One that shares nothing is left out. */
export function searchPassages(
  query: string,
  documents: readonly Document[],
  limit: number,
): PassageHit[] {
  const indexes = documents.map(passageIndexOf);
  const weights = termWeights(query, indexes);
  const passageCount = indexes.reduce((sum, { passages }) => sum + passages.length, 0);
  const meanLength = indexes.reduce((sum, { totalLength }) => sum + totalLength, 0) / passageCount;

  const hits = indexes.flatMap((index, documentIndex) =>
    [...scorePassages(index, weights, meanLength)].map(([{ span }, score]): PassageHit => ({
      documentIndex,
      span: [...span],
      score,
    })),
  );
  hits.sort(
    (one, other) =>
      other.score - one.score ||
      one.documentIndex - other.documentIndex ||
      one.span[0] - other.span[0],
  );
  return hits.slice(0, limit);
}
