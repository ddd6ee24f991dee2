// The browser imports this too.

/** What an expert vouches for in signing a chapter off. */
export const SIGN_OFF_POINTS = {
  claims: "Each factual claim has been verified or corrected",
  figures: "Each figure that had no source now has one, or is gone",
  procedures: "The procedures and commands work as written",
  references: "The references exist",
  otherChapters: "Nothing contradicts the other chapters",
  terms: "Terms are used consistently",
  difficulty: "The difficulty suits the learners",
};

export type SignOffPoint = keyof typeof SIGN_OFF_POINTS;

export const SIGN_OFF_KEYS = Object.keys(SIGN_OFF_POINTS) as SignOffPoint[];
