// What a model says when it drafts, suggests or rechecks.
import { SENTENCES } from "./drafts";

export function notesWith(quotes: readonly string[]) {
  return {
    findings: [],
    rules: [],
    relations: [],
    other_quotes: quotes.map((quote) => ({ quote })),
    overview: {
      problem_and_context: "A street needs a workshop.",
      scope: "One year.",
      critical_assessment: "First-hand, and unbiased.",
      leads: [],
    },
  };
}

export const SUGGESTION = {
  quotes: [{ source_id: "SRC-1", quote: SENTENCES[3] }],
  reason: "The source is milder.",
  checks: {
    faithfulness: "fail",
    context_precision: "fail",
    answer_relevancy: "pass",
    harmfulness: "fail",
  },
  taxonomy_type: "factual",
  uncertain: null,
};

export function rechecked(answer: "yes" | "no" | "cannot_tell", reason = "So it reads.") {
  return { json: { reason, fair_in_context: answer, supports_findings: answer } };
}
