// Step 7: from the votes to a verdict.
import { itemAt } from "@/lib/text/item-at";
import { plural } from "@/lib/text/plural";
import { type Candidate, type Tally, yesCount } from "../candidate";
import type { Spec } from "../spec";

type Rules = Pick<Spec, "votes" | "passShare" | "reviewBelow">;

/**
 * The confidence is the weakest criterion's share of yes votes. A mean would let four easy
 * questions hide a split on the one that matters.
 */
export function decide(rules: Rules, tallies: Tally[]): Pick<Candidate, "confidence" | "reason"> {
  const weakest = itemAt(
    tallies.toSorted((first, second) => yesCount(first) - yesCount(second)),
    0,
  );
  const cast = weakest.votes.length;
  if (cast <= rules.votes / 2) {
    const message = `Only ${cast} of ${plural(rules.votes, "judge")} answered, which is no verdict.`;
    return { confidence: null, reason: { code: "too-few-votes", message } };
  }

  const confidence = yesCount(weakest) / cast;
  const message = `${yesCount(weakest)} of ${plural(cast, "judge")} said yes to: ${weakest.question}`;
  if (confidence < rules.passShare) {
    return { confidence, reason: { code: "criterion-failed", message } };
  }
  if (confidence < rules.reviewBelow) {
    return { confidence, reason: { code: "low-confidence", message } };
  }
  return { confidence, reason: null };
}
