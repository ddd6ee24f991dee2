// A search of more sources than fit in memory at once: each part is searched, and the results merged.
import type { Document } from "@/lib/documents/document";
import type { EvidencePassage } from "./assessment";
import { evidencePassage } from "./evidence-passage";
import { bestHits, hitsIn, type PassageHit } from "./search";
import { addCounts, countTerms, termWeights, type TermCounts } from "./term-weights";

export interface Wanted {
  limit: number;
  /** The search is for sources, each of which its best sentence stands for. */
  onePerSource: boolean;
}

export interface PartResult {
  counts: TermCounts;
  /** Best first. */
  hits: (PassageHit & EvidencePassage)[];
}

export const NO_RESULT: PartResult = { counts: addCounts([]), hits: [] };

export function searchPart(
  query: string,
  documents: readonly Document[],
  wanted: Wanted,
): PartResult {
  const counts = countTerms(query, documents);
  const weights = termWeights(counts);
  const fromEach = documents.flatMap((document, at) =>
    bestHits(
      hitsIn(document, at, [...weights.keys()]),
      weights,
      wanted.onePerSource ? 1 : wanted.limit,
    ),
  );
  const best = bestHits(fromEach, weights, wanted.limit);
  return { counts, hits: best.map((hit) => ({ ...hit, ...evidencePassage(documents, hit) })) };
}

/** Ranks both again, by how rare each term is in all the parts so far. `offset` documents came before `part`. */
export function withPart(
  soFar: PartResult,
  part: PartResult,
  offset: number,
  limit: number,
): PartResult {
  const counts = addCounts([soFar.counts, part.counts]);
  const added = part.hits.map((hit) => ({ ...hit, documentIndex: offset + hit.documentIndex }));
  return { counts, hits: bestHits([...soFar.hits, ...added], termWeights(counts), limit) };
}
