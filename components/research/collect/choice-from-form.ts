import type { FormValues } from "@/components/ui/form";
import type { PageChoiceInput } from "@/lib/features/research/collect/page-choice";
import { splitAddresses } from "@/lib/web/addresses";
import { splitHosts } from "@/lib/web/host-list";

export function crawlFrom({ text }: FormValues): PageChoiceInput["crawl"] {
  return { address: text("crawlAddress"), maxPages: Number(text("crawlPages")) };
}

/** What `PageChoiceFields` holds, for `pageChoice` to check. */
export function pageChoiceFrom(values: FormValues): PageChoiceInput {
  const { text, ticked } = values;
  const ways = ticked("pageWays");
  const sources = ticked("withCandidates").length > 0 ? "all" : "admitted";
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
    crawl: ways.includes("crawl") ? crawlFrom(values) : null,
    search: ways.includes("search") ? search : null,
  };
}
