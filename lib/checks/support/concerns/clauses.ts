import { findCues, findNegations, isNegation } from "@/lib/checks/meaning/lexicon";
import { Division, divisionBefore } from "@/lib/checks/meaning/sentence";
import type { Comparison, EvidenceSentence, Word, Wording } from "@/lib/checks/support/comparison";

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

export function clausesOf({ text, words }: Wording): Clause[] {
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
}

/** The closest clauses of the evidence: all that tie, and none if none is close. */
export function counterpartsOf({ terms }: Clause, { evidence }: Comparison): Counterpart[] {
  const all = evidence.flatMap((sentence) =>
    clausesOf(sentence).map((clause): Counterpart => {
      const shared = [...terms].filter((term) => clause.terms.has(term)).length;
      return { ...clause, sentence, shared, share: shared / terms.size };
    }),
  );
  const most = all.reduce((count, { shared }) => Math.max(count, shared), FEWEST_SHARED);
  return all.filter(({ shared, share }) => shared === most && share >= LEAST_SHARE);
}

/** By "not" and its kin, or by words such as "rather than". */
export function denies(words: Word[]): boolean {
  return findNegations(words).length > 0 || findCues(words, ["denials"]).length > 0;
}
