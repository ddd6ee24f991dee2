import { termsOf } from "@/lib/checks/support/terms";
import { isSamePlace, type Judged, type Passage, textOf } from "./judgement";
import { disagree, similarity } from "./likeness";
import type { Source } from "./request";

// These three and the cube root below were chosen on one half of WiCE, so that the method's 0.6
// divides evidence from the rest. bench/evidence.ts measures them on the other half.
const WEIGHT_OF_PLACE = 0.3;
const LEFT_AFTER_EACH_PLACE = 0.65;
/** The best sentences of an unrelated source still share a few words with a claim. */
const TERMS_BEYOND_CHANCE = 4;
/** A sentence this like the claim, with another number or a "not", may contradict it. */
const NEARLY_THE_CLAIM = 0.75;

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The sources whose chosen sentences, between them, have more of the claim than chance would give. */
function sourcesOnTopic(claim: string, assessed: Passage[]): Set<Source> {
  const terms = [...new Set(termsOf(claim))];
  const enough = Math.min(TERMS_BEYOND_CHANCE, Math.ceil(terms.length / 2));
  const sources = assessed.map(({ source }) => source);
  return new Set(
    sources.filter((source) => {
      const own = assessed.filter((passage) => passage.source === source);
      const given = new Set(own.map(textOf).flatMap(termsOf));
      return terms.filter((term) => given.has(term)).length >= enough;
    }),
  );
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
  const onTopic = sourcesOnTopic(claim, assessed);

  return read.map(({ passage, has }) => {
    const shared = terms.filter(({ term }) => has.has(term));
    const share = sum(shared.map(({ weight }) => weight)) / totalWeight;
    const place = assessed.findIndex((each) => isSamePlace(each, passage));
    const standing = place < 0 || !onTopic.has(passage.source) ? 0 : LEFT_AFTER_EACH_PLACE ** place;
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
