import { termsOf } from "@/lib/checks/support/terms";
import { isSamePlace, type Judged, type Passage, textOf } from "./judgement";
import { disagree, similarity } from "./likeness";

// These two and the cube root below were chosen on one half of WiCE, so that the method's 0.6
// divides evidence from the rest. bench/evidence.ts measures them on the other half.
const WEIGHT_OF_PLACE = 0.3;
const LEFT_AFTER_EACH_PLACE = 0.65;
/** The best sentence of unrelated sources still shares a word or two with a claim. */
const TERMS_BEYOND_CHANCE = 3;
/** A sentence this like the claim, with another number or a "not", may contradict it. */
const NEARLY_THE_CLAIM = 0.75;

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * Scores each passage by its share of the claim's terms, the rare ones counting for more, and by its
 * place among `assessed`, which the support check chose for what each adds to those before it.
 */
export function judgeByWords(claim: string, passages: Passage[], assessed: Passage[]): Judged[] {
  const read = passages.map((passage) => ({ passage, has: new Set(termsOf(textOf(passage))) }));
  const terms = [...new Set(termsOf(claim))].map((term) => {
    const having = read.filter(({ has }) => has.has(term)).length;
    return { term, weight: Math.log(2 + passages.length / (having + 1)) };
  });
  const totalWeight = sum(terms.map(({ weight }) => weight));
  const enoughTerms = Math.min(TERMS_BEYOND_CHANCE, Math.ceil(terms.length / 2));

  return read.map(({ passage, has }) => {
    const shared = terms.filter(({ term }) => has.has(term));
    const share = sum(shared.map(({ weight }) => weight)) / totalWeight;
    const place = assessed.findIndex((each) => isSamePlace(each, passage));
    const standing = place < 0 || shared.length < enoughTerms ? 0 : LEFT_AFTER_EACH_PLACE ** place;
    const relevance = (1 - WEIGHT_OF_PLACE) * Math.cbrt(share) + WEIGHT_OF_PLACE * standing;
    const text = textOf(passage);
    return {
      ...passage,
      relevance: Number(relevance.toFixed(2)),
      strength: null,
      contradicts: similarity(claim, text) >= NEARLY_THE_CLAIM && disagree(claim, text),
      aspects: [],
    };
  });
}
