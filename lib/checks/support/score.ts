import type { Concern } from "./assessment";
import type { Comparison } from "./comparison";
import { isName } from "./concerns/names";
import { hasTerm } from "./concerns/source-facts";
import { isLight, termsOf } from "./terms";

/** How much of the score is for terms that stay together. The rest is for terms alone. */
const SHARE_FOR_PAIRS = 2 / 3;
/** A particular that the source has elsewhere counts as this much of one that it lacks. */
const ELSEWHERE = 1 / 3;
const LIGHT_WEIGHT = 1 / 3;
/** Two terms are together if the second is within this many of the first. */
const REACH = 4;

/** The share of the claim's terms that the evidence has. */
function coverage(terms: string[], { evidenceTerms }: Comparison): number {
  let [covered, total] = [0, 0];
  for (const term of new Set(terms)) {
    const weight = isLight(term) ? LIGHT_WEIGHT : 1;
    total += weight;
    if (evidenceTerms.has(term)) covered += weight;
  }
  return total === 0 ? 0 : covered / total;
}

/** The share of the claim's neighbouring terms that are together in a sentence of the evidence. */
function togetherness(terms: string[], { evidence }: Comparison): number | null {
  const telling = terms.filter((term) => !isLight(term));
  if (telling.length < 2) return null;
  const pairs = new Set<string>();
  for (const sentence of evidence) {
    const theirs = sentence.terms.filter((term) => !isLight(term));
    for (const [at, term] of theirs.entries()) {
      for (const next of theirs.slice(at + 1, at + 1 + REACH))
        pairs.add(`${term} ${next}`).add(`${next} ${term}`);
    }
  }
  const kept = telling.slice(1).filter((term, at) => pairs.has(`${telling[at]} ${term}`));
  return kept.length / (telling.length - 1);
}

/** A paraphrase changes ordinary words freely, but keeps the names and numbers. */
function lackingParticulars({ claim, evidenceTerms, documents }: Comparison): number {
  const particulars = claim.words.flatMap((word, at) =>
    isName(claim, word, at) ? word.terms : word.terms.filter((term) => /^\d/.test(term)),
  );
  let lacking = 0;
  for (const term of new Set(particulars)) {
    if (isLight(term) || evidenceTerms.has(term)) continue;
    lacking += documents.some((document) => hasTerm(document, term)) ? ELSEWHERE : 1;
  }
  return lacking;
}

/** 1 for a claim in its source's own words, and 0 for one that shares none. It is no probability. */
export function supportScore(comparison: Comparison, concerns: Concern[]): number {
  const terms = termsOf(comparison.claim.text);
  const covered = coverage(terms, comparison);
  const together = togetherness(terms, comparison) ?? covered;
  const overlap = (1 - SHARE_FOR_PAIRS) * covered + SHARE_FOR_PAIRS * together;
  const serious = concerns.filter(({ isSerious }) => isSerious);
  const particular = serious.filter(({ kind }) => kind === "name" || kind === "number").length;
  // A wrong name or number is mostly a lacking one too, but the evidence may hold it elsewhere.
  const wrongParticulars = Math.max(lackingParticulars(comparison), ELSEWHERE * particular);
  return overlap / (1 + wrongParticulars + serious.length - particular);
}
