import type { Document } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";
import { bestHits, hitsIn, scoreOf, type PassageHit } from "./search";
import { countTerms, termWeights, weightOf, type TermWeights } from "./term-weights";

const EVIDENCE_SENTENCES = 5;
/** A long source has thousands of sentences that share one common word. */
const CANDIDATES = 200;
/** How many sentences on each side make up a sentence's surroundings. */
const NEIGHBOURS = 2;
/** What is left of a term's weight each time a chosen sentence has it. */
const WEIGHT_ONCE_COVERED = 0.5;

/** A sentence is likelier evidence where the source dwells on the claim's subject. */
function favourSurrounded(hits: PassageHit[], weights: TermWeights): void {
  const own = hits.map(({ terms }) => weightOf(terms, weights));
  const heaviest = own.reduce((most, weight) => Math.max(most, weight), 0);
  for (const [at, hit] of hits.entries()) {
    let around = 0;
    for (let near = at - NEIGHBOURS; near <= at + NEIGHBOURS; near++) {
      const other = hits[near];
      if (!other || other === hit || other.documentIndex !== hit.documentIndex) continue;
      if (Math.abs(other.position - hit.position) <= NEIGHBOURS) around += itemAt(own, near);
    }
    hit.factor *= 1 + around / (2 * NEIGHBOURS * heaviest);
  }
}

/** Up to five sentences, best first. Each is chosen for what it adds to those before it. */
export function chooseEvidence(claim: string, documents: readonly Document[]): PassageHit[] {
  const weights = termWeights(countTerms(claim, documents));
  const hits = documents.flatMap((document, at) => hitsIn(document, at, [...weights.keys()]));
  favourSurrounded(hits, weights);

  const textOf = ({ documentIndex, span }: PassageHit): string =>
    itemAt(documents, documentIndex).text.slice(...span);
  const chosen: PassageHit[] = [];
  let candidates = bestHits(hits, weights, CANDIDATES);
  while (chosen.length < EVIDENCE_SENTENCES && candidates.length > 0) {
    const best = candidates.reduce((leader, hit) =>
      scoreOf(hit, weights) > scoreOf(leader, weights) ? hit : leader,
    );
    chosen.push(best);
    for (const term of best.terms)
      weights.set(term, WEIGHT_ONCE_COVERED * weightOf([term], weights));
    // A sentence that a source repeats, as a running title is, takes only one place.
    const text = textOf(best);
    candidates = candidates.filter((hit) => textOf(hit) !== text);
  }
  return chosen;
}
