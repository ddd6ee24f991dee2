import { plural } from "@/lib/text/plural";
import type { Constraints } from "./constraints";
import type { EvidenceSet, Notice, ReviewCode } from "./evidence-set";

const LEAST_MEAN_RELEVANCE = 0.5;
const MOST_DUPLICATES = 0.5;

/** Why a person must look at a set before it is used. */
export function reviewReasons(
  set: Omit<EvidenceSet, "reviewReasons">,
  { highRisk }: Constraints,
): Notice<ReviewCode>[] {
  const reasons: Notice<ReviewCode>[] = [];
  const add = (code: ReviewCode, message: string): void => void reasons.push({ code, message });
  const quotes = set.entries.flatMap((entry) => entry.quotes);
  const { verdict } = set.coverage;
  const { duplicateRate, groundingFailures } = set.log;

  if (verdict !== "sufficient") add("not-sufficient", `The evidence is ${verdict}.`);
  const relevance = quotes.reduce((sum, quote) => sum + quote.relevance, 0);
  if (relevance < LEAST_MEAN_RELEVANCE * quotes.length) {
    add("low-relevance", `The mean relevance is below ${LEAST_MEAN_RELEVANCE}.`);
  }
  if (duplicateRate > MOST_DUPLICATES) {
    add(
      "many-duplicates",
      "Over half of the quotes were duplicates, so sources may copy each other.",
    );
  }
  if (highRisk) add("high-risk", "The project is high-risk, so every set is reviewed.");
  if (set.contradictions.length > 0) {
    add("contradicted", `${plural(set.contradictions.length, "quote")} may contradict the claim.`);
  }
  if (groundingFailures.length > 0) {
    add(
      "ungrounded",
      `${plural(groundingFailures.length, "quote")} from the model could not be found.`,
    );
  }
  const clipped = quotes.filter(({ warnings }) => warnings.length > 0);
  if (clipped.length > 0) {
    add(
      "may-mislead",
      `Words that matter may be left out of ${clipped.map(({ id }) => id).join(", ")}.`,
    );
  }
  if (set.warnings.length > 0)
    add("warned", `The set has ${plural(set.warnings.length, "warning")}.`);
  return reasons;
}
