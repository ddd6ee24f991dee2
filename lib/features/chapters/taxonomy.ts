export const TAXONOMY_TYPES = ["factual", "reasoning", "contextual", "true-fabrication"] as const;

export type TaxonomyType = (typeof TAXONOMY_TYPES)[number];

export const TAXONOMY: Record<TaxonomyType, { name: string; meaning: string }> = {
  factual: { name: "Factual", meaning: "Stronger than its source" },
  reasoning: { name: "Reasoning", meaning: "The conclusion does not follow" },
  contextual: { name: "Contextual", meaning: "True, in the wrong context" },
  "true-fabrication": { name: "True fabrication", meaning: "No source at all" },
};

export const CHECK_NAMES = ["faithfulness", "precision", "relevancy", "harmfulness"] as const;

export type CheckName = (typeof CHECK_NAMES)[number];

/** True where a claim passes. A check that nobody has judged is absent. */
export type Checks = Partial<Record<CheckName, boolean>>;

/** Each question is worded so that yes is a pass. */
export const CHECKS: Record<CheckName, { name: string; question: string }> = {
  faithfulness: { name: "Faithfulness", question: "Matches the source?" },
  precision: { name: "Context precision", question: "Stays within it?" },
  relevancy: { name: "Answer relevancy", question: "Serves the objective?" },
  harmfulness: { name: "Harmfulness", question: "Safe for a learner?" },
};
