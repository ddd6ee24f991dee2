export const TAXONOMY_TYPES = ["factual", "reasoning", "contextual", "true-fabrication"] as const;

export type TaxonomyType = (typeof TAXONOMY_TYPES)[number];

export const TAXONOMY: Record<TaxonomyType, { name: string; meaning: string }> = {
  factual: { name: "Factual", meaning: "Stronger than its source" },
  reasoning: { name: "Reasoning", meaning: "The conclusion does not follow" },
  contextual: { name: "Contextual", meaning: "True, in the wrong context" },
  "true-fabrication": { name: "True fabrication", meaning: "No source at all" },
};
