import { termsOf } from "@/lib/checks/support/terms";

/** The verbs with which objectives begin say nothing of their subject. */
const TEACHING_TERMS = new Set(
  termsOf(`explain describe identify understand list define say decide know learn recognise
    recognize able use apply discuss state name chapter`),
);
/** A heading names the subject of all that is under it, and a claim only its own. */
const HEADING_WEIGHT = 2;
const LEAST_LEAD = 1.2;

/** The index of the objective that a claim most likely serves, or null if none stands out. */
export function closestObjective(
  objectives: readonly { text: string }[],
  claimText: string,
  headingText: string,
): number | null {
  const termSets = objectives.map(
    ({ text }) => new Set(termsOf(text).filter((term) => !TEACHING_TERMS.has(term))),
  );
  const scores = termSets.map(() => 0);
  const count = (text: string, weight: number): void => {
    for (const term of new Set(termsOf(text))) {
      const holders = termSets.flatMap((terms, at) => (terms.has(term) ? [at] : []));
      for (const at of holders) scores[at] = (scores[at] ?? 0) + weight / holders.length ** 2;
    }
  };
  count(claimText, 1);
  count(headingText, HEADING_WEIGHT);
  const [best = 0, second = 0] = scores.toSorted((one, other) => other - one);
  return best > second * LEAST_LEAD ? scores.indexOf(best) : null;
}
