import { findCues, findNegations, isNegation } from "@/lib/checks/meaning/lexicon";
import { Division, divisionBefore } from "@/lib/checks/meaning/sentence";
import type { Comparison, EvidenceSentence, Word, Wording } from "@/lib/checks/support/comparison";
import { keptWith } from "@/lib/checks/support/kept-with";

/** Fewer terms than this are shared by chance. */
const FEWEST_SHARED = 2;
const LEAST_SHARE = 0.6;

export interface Clause {
  words: Word[];
  /** Without its negations. */
  terms: Set<string>;
}

/** A clause of the evidence that says much the same as one of the claim. */
export interface Counterpart extends Clause {
  sentence: EvidenceSentence;
  shared: number;
  /** How much of the claim's clause it has, from 0 to 1. */
  share: number;
}

export const clausesOf = keptWith(({ text, words }: Wording): Clause[] => {
  const clauses: Clause[] = [];
  for (const [at, word] of words.entries()) {
    if (at === 0 || divisionBefore(text, words, at) !== Division.None) {
      clauses.push({ words: [], terms: new Set() });
    }
    const clause = clauses.at(-1);
    clause?.words.push(word);
    if (!isNegation(word)) for (const term of word.terms) clause?.terms.add(term);
  }
  return clauses;
});

/** The closest clauses of the evidence: all that tie, and none if none is close. */
export function counterpartsOf({ terms }: Clause, { evidence }: Comparison): Counterpart[] {
  let closest: Counterpart[] = [];
  for (const sentence of evidence) {
    for (const clause of clausesOf(sentence)) {
      const shared = [...terms].filter((term) => clause.terms.has(term)).length;
      const [share, most] = [shared / terms.size, closest[0]?.shared ?? FEWEST_SHARED];
      if (share < LEAST_SHARE || shared < most) continue;
      if (shared > most) closest = [];
      closest.push({ ...clause, sentence, shared, share });
    }
  }
  return closest;
}

/** By "not" and its kin, or by words such as "rather than". */
export function denies(words: Word[]): boolean {
  return findNegations(words).length > 0 || findCues(words, ["denials"]).length > 0;
}
