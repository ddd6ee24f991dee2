export const TAXONOMY_TYPES = ["factual", "reasoning", "contextual", "true-fabrication"] as const;

export type TaxonomyType = (typeof TAXONOMY_TYPES)[number];

export const CHECK_NAMES = ["faithfulness", "precision", "relevancy", "harmfulness"] as const;

export type CheckName = (typeof CHECK_NAMES)[number];
