import { tallyRounds, worthOf } from "@/lib/checks/sampling/worth";
import type { BatchRecord } from "@/lib/formats/receipt/contents";
import { failure, type Outcome } from "./outcome";

/** Works out again, from the first answers, what the approval says that its sample was worth. */
export function repeatBound(
  { draw, rules, sample }: BatchRecord,
  approvedQuotes: string[],
): Outcome {
  const rechecks = draw.quotes
    .filter(({ kind }) => kind === "recheck")
    .map(({ quoteId, firstAnswer }) => ({ quoteId, firstAnswer: firstAnswer?.verdict ?? null }));
  const rounds = tallyRounds(draw.rounds, approvedQuotes, rechecks);
  const { atMost, sentence } = worthOf(rounds, rules.recheckPercent, sample.confidence);
  if (atMost === sample.atMost) return { check: "sample", status: "pass", message: sentence };
  return failure("sample", `The approval states a bound of ${sample.atMost}. ${sentence}`);
}
