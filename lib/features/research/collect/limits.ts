// The browser imports this file too. It stays clear of zod, whose probe for eval a page may not run.

export const COLLECT_LIMITS = { addresses: 200, crawlPages: 1000, searches: 100, reads: 100 };
export const USUAL_CRAWL_PAGES = 50;
