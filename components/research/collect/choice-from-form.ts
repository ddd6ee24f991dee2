import type { FormValues } from "@/components/ui/form";
import type { PageChoiceInput } from "@/lib/features/research/collect/page-choice";
import { splitAddresses } from "@/lib/web/addresses";
import { splitHosts } from "@/lib/web/host-list";

/** What `PageChoiceFields` holds, for `pageChoice` to check. */
export function pageChoiceFrom({ text, ticked }: FormValues): PageChoiceInput {
  const ways = ticked("pageWays");
  const sources = ticked("withCandidates").length > 0 ? "all" : "admitted";
  const crawl = { address: text("crawlAddress"), maxPages: Number(text("crawlPages")) };
  const search = {
    queries: text("searchQueries")
      .split("\n")
      .filter((query) => query.trim() !== ""),
    maxSearches: Number(text("maxSearches")),
    maxReads: Number(text("maxReads")),
    blockedHosts: splitHosts(text("blockedHosts")),
  };
  return {
    sources: ways.includes("sources") ? sources : "none",
    addresses: ways.includes("addresses") ? splitAddresses(text("addresses")) : [],
    crawl: ways.includes("crawl") ? crawl : null,
    search: ways.includes("search") ? search : null,
  };
}
