import { findWarnings } from "@/lib/checks/meaning/find-warnings";
import { findCues, findNegations } from "@/lib/checks/meaning/lexicon";
import { surroundingWarnings } from "@/lib/checks/meaning/surroundings";
import { shown } from "@/lib/checks/meaning/warning";
import { spanOfWords, type Comparison, type Word } from "@/lib/checks/support/comparison";
import { MISTAKEN_VIEW } from "@/lib/checks/support/english";
import { isLight } from "@/lib/checks/support/terms";
import { clausesOf, counterpartsOf, denies, type Clause, type Counterpart } from "./clauses";
import { finding, type Finding } from "./concern";

/** Two clauses this much alike are about the same thing, and a negation sets them at odds. */
const NEARLY_ALL = 0.8;
const FEWEST_FOR_CERTAINTY = 3;

/** The negation in `clause`, if `other` has the word that it denies. */
function negationAgainst(clause: Clause, other: Clause): Word | undefined {
  const { words } = clause;
  const cue = findNegations(words).find(({ last }) => {
    const denied = words.slice(last + 1).find(({ terms }) => terms.length > 0);
    return denied?.terms.some((term) => other.terms.has(term));
  });
  return cue && words[cue.first];
}

function isClose({ share, shared }: Counterpart): boolean {
  return share >= NEARLY_ALL && shared >= FEWEST_FOR_CERTAINTY;
}

function isMostlyShared({ terms, shared }: Counterpart): boolean {
  return shared > [...terms].filter((term) => !isLight(term)).length / 2;
}

/** "Many believe that ...", or a sentence that the next one calls a myth. */
function isOnlyBelieved({ words, sentence }: Counterpart, { terms }: Clause): boolean {
  const shared = words.filter((word) => word.terms.some((term) => terms.has(term)));
  if (shared.length === 0) return false;
  const { document, span } = sentence;
  const warnings = MISTAKEN_VIEW.test(document.text.slice(...span))
    ? findWarnings(document, [spanOfWords(shared)], [])
    : surroundingWarnings(document, span, spanOfWords(shared));
  return warnings.some(({ code }) => code === "belief-as-fact");
}

function findingOn(clause: Clause, comparison: Comparison): Finding | null {
  const { claim } = comparison;
  const counterparts = counterpartsOf(clause, comparison);
  const [closest] = counterparts;
  if (!closest || (closest.shared < FEWEST_FOR_CERTAINTY && closest.share < 1)) return null;
  const theirs = shown(closest.sentence.text, spanOfWords(closest.words));
  const isSerious = isClose(closest);

  if (denies(clause.words)) {
    const negation = negationAgainst(clause, closest);
    const agrees = (other: Counterpart): boolean =>
      denies(other.words) || isOnlyBelieved(other, clause);
    if (!negation || counterparts.some(agrees)) return null;
    return finding("negation", claim, spanOfWords([negation]), {
      says: (words) => `The claim has ${words}, but the evidence says ${theirs}.`,
      isSerious: isSerious && !denies(closest.sentence.words),
    });
  }

  const span = spanOfWords(clause.words);
  if (counterparts.every((other) => negationAgainst(other, clause))) {
    return finding("negation", claim, span, {
      says: () => `The evidence has a negation that the claim lacks: ${theirs}.`,
      isSerious: isSerious && !denies(claim.words),
    });
  }
  const isReported = findCues(claim.words, ["beliefs", "doubts"]).length > 0;
  if (isReported || !counterparts.every((other) => isOnlyBelieved(other, clause))) return null;
  const { text, span: whole } = closest.sentence;
  return finding("negation", claim, span, {
    says: () => `The evidence gives this as a belief, and not as a fact: ${shown(text, whole)}.`,
    isSerious: isSerious && isMostlyShared(closest),
  });
}

/** Where the claim denies what its evidence states, or states what its evidence does not hold true. */
export function negationFindings(comparison: Comparison): Finding[] {
  return clausesOf(comparison.claim).flatMap((clause) => findingOn(clause, comparison) ?? []);
}
