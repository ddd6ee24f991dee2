// The four types and the four checks, in the words that people are shown.
import type { CheckName, TaxonomyType } from "@/lib/checks/chapter/taxonomy";

export * from "@/lib/checks/chapter/taxonomy";

export const TAXONOMY: Record<TaxonomyType, { name: string; meaning: string }> = {
  factual: { name: "Factual", meaning: "Stronger than its source" },
  reasoning: { name: "Reasoning", meaning: "The conclusion does not follow" },
  contextual: { name: "Contextual", meaning: "True, in the wrong context" },
  "true-fabrication": { name: "True fabrication", meaning: "No source at all" },
};

/** True where a claim passes. A check that nobody has judged is absent. */
export type Checks = Partial<Record<CheckName, boolean>>;

/** Each question is worded so that yes is a pass. */
export const CHECKS: Record<CheckName, { name: string; question: string }> = {
  faithfulness: { name: "Faithfulness", question: "Matches the source?" },
  precision: { name: "Context precision", question: "Stays within it?" },
  relevancy: { name: "Answer relevancy", question: "Serves the objective?" },
  harmfulness: { name: "Harmfulness", question: "Safe for a learner?" },
};
