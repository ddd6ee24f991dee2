// The browser imports this file too. It must stay free of zod, whose probe for `eval` breaks our content policy.

export const COLLECT_LIMITS = { addresses: 200, crawlPages: 1000, searches: 100, reads: 100 };
export const USUAL_CRAWL_PAGES = 50;
