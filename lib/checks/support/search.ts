import type { Document } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import { passageIndexOf } from "./passage-index";
import { countTerms, termWeights, weightOf, type TermWeights } from "./term-weights";

/** A sentence that shares terms with a query. */
export interface PassageHit {
  documentIndex: number;
  /** Its place among its document's passages. */
  position: number;
  span: Span;
  /** The query's terms that it has. */
  terms: string[];
  /** What the weight of those terms is multiplied by. */
  factor: number;
}

/** Slight, because a long sentence that holds a claim's words is still the one to read. */
const PENALTY_FOR_EACH_TERM = 0.01;

export function scoreOf({ terms, factor }: PassageHit, weights: TermWeights): number {
  return factor * weightOf(terms, weights);
}

/** The document's sentences that have any of the terms, in reading order. */
export function hitsIn(document: Document, documentIndex: number, terms: string[]): PassageHit[] {
  const { passages, positions } = passageIndexOf(document);
  const hits = new Array<PassageHit | undefined>(passages.length);
  for (const term of terms) {
    for (const position of positions.of(term)) {
      const hit = hits[position];
      if (hit) {
        hit.terms.push(term);
        continue;
      }
      const { span, length } = itemAt(passages, position);
      const factor = 1 / (1 + PENALTY_FOR_EACH_TERM * length);
      hits[position] = { documentIndex, position, span, terms: [term], factor };
    }
  }
  return hits.filter((hit) => hit !== undefined);
}

/** Best first. Equals keep their order. */
export function bestHits<Hit extends PassageHit>(
  hits: Hit[],
  weights: TermWeights,
  limit: number,
): Hit[] {
  const scores = new Float64Array(hits.map((hit) => scoreOf(hit, weights)));
  // Bare numbers sort far faster than hits do, and nearly all the hits fall below this one.
  const least = scores.toSorted()[hits.length - limit] ?? 0;
  return hits
    .filter((_, at) => itemAt(scores, at) >= least)
    .sort((one, other) => scoreOf(other, weights) - scoreOf(one, weights))
    .slice(0, limit);
}

/** The sentences that share most with the query, best first. One that shares nothing is left out. */
export function searchPassages(
  query: string,
  documents: readonly Document[],
  limit: number,
): PassageHit[] {
  const weights = termWeights(countTerms(query, documents));
  const hits = documents.flatMap((document, at) => hitsIn(document, at, [...weights.keys()]));
  return bestHits(hits, weights, limit);
}
