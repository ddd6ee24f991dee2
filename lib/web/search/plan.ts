// The browser imports this file too.

export interface SearchPlan {
  /** What the pages should show, for the model that chooses the searches. */
  goal: string;
  /** Searched as they stand when there is no model, and suggested to one when there is. */
  queries: string[];
  maxSearches: number;
  maxReads: number;
  /** Sites that are never read, as `readHost` gives them. */
  blockedHosts: string[];
}

export const SEARCH_BUDGET = { maxSearches: 25, maxReads: 15 };

/** Social networks, job sites, app stores, and lists that only gather or guess what others say. */
export const BLOCKED_HOSTS = [
  ...["facebook.com", "instagram.com", "linkedin.com", "pinterest.com", "reddit.com"],
  ...["tiktok.com", "twitter.com", "x.com", "youtube.com"],
  ...["glassdoor.com", "indeed.com", "ziprecruiter.com"],
  ...["apps.apple.com", "play.google.com"],
  ...["6sense.com", "crunchbase.com", "enlyft.com", "zoominfo.com"],
];
