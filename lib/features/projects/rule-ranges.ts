// The browser imports this too, so that the form and the server name and bound a rule alike.

/** Neither sample can be set to nothing: a gate that checked nothing would say that it had. */
export const RULE_RANGES = {
  maxWords: { label: "Most words in a quote", min: 1, max: 1000 },
  minFragmentWords: { label: "Fewest words in a fragment", min: 1, max: 50 },
  spotChecks: { label: "Spot-checks in a batch", min: 1, max: 100 },
  recheckPercent: { label: "Percent of quotes rechecked", min: 1, max: 100 },
} as const;

export type NumberRule = keyof typeof RULE_RANGES;
