// The browser imports this file too.

/** In the order shown. */
export const SEARCH_GROUPS = {
  names: "Names and titles",
  quotes: "Quotes",
  claims: "Claims",
  passages: "In the sources",
};

export type SearchGroup = keyof typeof SEARCH_GROUPS;

export const LONGEST_SEARCH = 200;
