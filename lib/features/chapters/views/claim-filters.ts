// The browser imports this too.

/** The ways to narrow a chapter's list of claims, with their names. */
export const CLAIM_FILTERS = {
  all: "All claims",
  open: "With an open flag",
  gap: "Open citation gaps",
  support: "Open flags for weak support",
  flag: "Open flags from people",
  layer2: "In Layer 2",
  changed: "Corrected or rejected",
  unplaced: "Not found in the text",
  untied: "With no objective",
  dropped: "Dropped",
};

export type ClaimFilter = keyof typeof CLAIM_FILTERS;
