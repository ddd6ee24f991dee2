import { termsOf } from "@/lib/checks/support/terms";
import { blockIndexAt } from "@/lib/documents/blocks";
import type { ChapterText } from "@/lib/formats/chapter/read-chapter";
import { itemAt } from "@/lib/text/item-at";
import { overlaps, type Span } from "@/lib/text/span";

interface Sentence {
  span: Span;
  block: number;
  terms: Set<string>;
}

interface Match {
  span: Span;
  /** The share of the claim's weight that the passage holds. */
  coverage: number;
  score: number;
  shared: number;
  hasOtherNumbers: boolean;
}

const LEAST_COVERAGE = 0.55;
const LEAST_SCORE = 0.55;
const FEWEST_SHARED_TERMS = 3;
/** By how much the best place must beat any other. */
const LEAST_LEAD = 0.08;
/** A second sentence must earn its place, since a correction would replace it too. */
const COST_OF_A_SECOND_SENTENCE = 0.03;
/** These two bound the work for one claim, so that it costs no more in a long chapter. */
const MOST_HOLDERS = 300;
const MOST_CANDIDATES = 12;
/** Room for the citations between two sentences. */
const WIDEST_GAP = 60;

function follows(first: Sentence, second: Sentence): boolean {
  return first.block === second.block && second.span[0] - first.span[1] <= WIDEST_GAP;
}

const isNumber = (term: string): boolean => /^\d/.test(term);

/** Finds the one or two sentences of a chapter that a claim puts in other words. */
export class Paraphrases {
  private readonly sentences: Sentence[];
  private readonly holders = new Map<string, number[]>();

  constructor({ document, claims }: ChapterText) {
    this.sentences = claims.map(({ span, text }) => ({
      span,
      block: blockIndexAt(document, span[0]),
      terms: new Set(termsOf(text)),
    }));
    for (const [index, { terms }] of this.sentences.entries()) {
      for (const term of terms) {
        const holders = this.holders.get(term) ?? [];
        holders.push(index);
        this.holders.set(term, holders);
      }
    }
  }

  /** Null unless one place is close, and clearly closer than any other. */
  placeOf(claim: string): Span | null {
    const terms = new Set(termsOf(claim));
    const matches = this.passagesNear(terms)
      .map((passage) => this.compare(terms, passage))
      .sort((one, other) => other.score - one.score);
    const [best] = matches;
    if (!best || best.hasOtherNumbers || best.shared < FEWEST_SHARED_TERMS) return null;
    if (best.coverage < LEAST_COVERAGE || best.score < LEAST_SCORE) return null;
    const rival = matches.find(({ span }) => !overlaps(span, best.span));
    return best.score - (rival?.score ?? 0) >= LEAST_LEAD ? best.span : null;
  }

  /** A word that the chapter lacks weighs as a fairly rare one: paraphrase brings many. */
  private weightOf(terms: Iterable<string>): number {
    let weight = 0;
    for (const term of terms) {
      weight += Math.log(2 + this.sentences.length / (this.holders.get(term)?.length ?? 2));
    }
    return weight;
  }

  /** The sentences that share most with the claim, alone and with a neighbour. */
  private passagesNear(terms: Set<string>): Sentence[][] {
    const shared = new Map<number, number>();
    for (const term of terms) {
      const holders = this.holders.get(term) ?? [];
      const weight = this.weightOf([term]);
      for (const index of holders.slice(0, MOST_HOLDERS)) {
        shared.set(index, (shared.get(index) ?? 0) + weight);
      }
    }
    const closest = [...shared].sort((one, other) => other[1] - one[1]).slice(0, MOST_CANDIDATES);
    const firsts = new Set(closest.flatMap(([index]) => [index, Math.max(0, index - 1)]));
    return [...firsts].flatMap((index) => {
      const first = itemAt(this.sentences, index);
      const second = this.sentences[index + 1];
      return second && follows(first, second) ? [[first], [first, second]] : [[first]];
    });
  }

  private compare(claim: Set<string>, passage: Sentence[]): Match {
    const terms = new Set(passage.flatMap((sentence) => [...sentence.terms]));
    const shared = [...claim].filter((term) => terms.has(term));
    const sharedWeight = this.weightOf(shared);
    const coverage = sharedWeight / this.weightOf(claim);
    const precision = sharedWeight / this.weightOf(terms);
    // Coverage counts for more, since a claim often takes only one clause of its sentence.
    const score = sharedWeight === 0 ? 0 : coverage ** 0.7 * precision ** 0.3;
    const bothHaveNumbers = [...claim].some(isNumber) && [...terms].some(isNumber);
    return {
      span: [itemAt(passage, 0).span[0], itemAt(passage, -1).span[1]],
      coverage,
      score: score - (passage.length - 1) * COST_OF_A_SECOND_SENTENCE,
      shared: shared.length,
      hasOtherNumbers: bothHaveNumbers && !shared.some(isNumber),
    };
  }
}
