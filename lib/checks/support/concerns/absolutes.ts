import { findCues, isNegation, positiveOf } from "@/lib/checks/meaning/lexicon";
import { shown } from "@/lib/checks/meaning/warning";
import {
  spanOfWords,
  type Comparison,
  type EvidenceSentence,
  type Word,
} from "@/lib/checks/support/comparison";
import { ABSOLUTES, SOFTENERS } from "@/lib/checks/support/english";
import { clausesOf, counterpartsOf, type Clause } from "./clauses";
import { finding, type Finding } from "./concern";

function hasAny(words: Word[], keys: string[]): boolean {
  return words.some(({ key }) => keys.includes(positiveOf(key) === key ? key : "not"));
}

/** An "all" in a sentence about something else bears nothing out. */
function isAbout({ terms }: EvidenceSentence, clause: Clause): boolean {
  return [...clause.terms].filter((term) => terms.includes(term)).length >= clause.terms.size / 2;
}

/** The clause's "usually", "may" or "some". */
function hedgeIn({ words }: Clause): Word[] | undefined {
  const [cue] = findCues(words, ["qualifiers", "weakModals", "quantifiers"]);
  return cue && words.slice(cue.first, cue.last + 1);
}

function findingsIn(clause: Clause, comparison: Comparison): Finding[] {
  const { claim, evidence } = comparison;
  return clause.words.flatMap((word, at): Finding[] => {
    const keys = ABSOLUTES.find(({ words }) => words.includes(word.key))?.borneOutBy;
    if (!keys) return [];
    const before = clause.words.slice(0, at);
    const isInName = at > 0 && /^\p{Lu}\p{Ll}/u.test(word.text);
    if (isInName || SOFTENERS.has(before.at(-1)?.key ?? "") || before.some(isNegation)) return [];

    const span = spanOfWords([word]);
    if (evidence.some((sentence) => isAbout(sentence, clause) && hasAny(sentence.words, keys)))
      return [];

    const counterparts = counterpartsOf(clause, comparison);
    const [closest] = counterparts;
    const hedge = closest && !hedgeIn(clause) && counterparts.every(hedgeIn) && hedgeIn(closest);
    if (!hedge) {
      const says = (words: string): string => `The claim says ${words}, and the evidence does not.`;
      return [finding("absolute", claim, span, { says })];
    }
    const theirs = shown(closest.sentence.text, spanOfWords(hedge));
    const says = (words: string): string =>
      `The claim says ${words} where the evidence says ${theirs}.`;
    return [finding("absolute", claim, span, { says, isSerious: true })];
  });
}

/** "Always", "all" and the like, where the evidence goes less far. */
export function absoluteFindings(comparison: Comparison): Finding[] {
  return clausesOf(comparison.claim).flatMap((clause) => findingsIn(clause, comparison));
}
