import { z } from "zod";
import { isInputError } from "@/lib/text/input-error";
import { readAddress } from "@/lib/web/addresses";
import { readHost } from "@/lib/web/host-list";
import { BLOCKED_HOSTS, SEARCH_BUDGET } from "@/lib/web/search/plan";
import { COLLECT_LIMITS, USUAL_CRAWL_PAGES } from "./limits";

/** A field whose reader throws an InputError, which becomes the field's own message. */
function readWith(read: (typed: string) => string): z.ZodType<string, string> {
  return z
    .string()
    .max(4000)
    .transform((typed, context) => {
      try {
        return read(typed);
      } catch (error) {
        if (!isInputError(error)) throw error;
        context.addIssue({ code: "custom", message: error.message });
        return z.NEVER;
      }
    });
}

function upTo(most: number, what: string): z.ZodNumber {
  const message = `Give ${what} as a whole number from 1 to ${most.toLocaleString("en")}.`;
  return z.number(message).int(message).min(1, message).max(most, message);
}

export const webAddress = readWith((typed) => readAddress(typed).href);

export const hostList = z
  .array(readWith(readHost))
  .max(500, "List at most 500 hosts.")
  .transform((hosts) => [...new Set(hosts)]);

const crawl = z.object({
  address: webAddress,
  maxPages: upTo(COLLECT_LIMITS.crawlPages, "the most pages").default(USUAL_CRAWL_PAGES),
});

const search = z.object({
  /** This and the queries may be left to the kind of run, which knows what it is after. */
  goal: z.string().trim().max(1000).default(""),
  queries: z
    .array(z.string().trim().min(1).max(200, "Keep each query within 200 characters."))
    .max(COLLECT_LIMITS.searches, `Give at most ${COLLECT_LIMITS.searches} queries.`)
    .default([]),
  maxSearches: upTo(COLLECT_LIMITS.searches, "the most searches").default(
    SEARCH_BUDGET.maxSearches,
  ),
  maxReads: upTo(COLLECT_LIMITS.reads, "the most reads").default(SEARCH_BUDGET.maxReads),
  blockedHosts: hostList.default(BLOCKED_HOSTS),
});

/** Which pages a run reads. The four ways add up, and a page that two of them find counts once. */
export const pageChoice = z
  .object({
    /** Of the project's own. "all" adds the newest candidate of each source that has none admitted. */
    sources: z.enum(["none", "admitted", "all"]).default("none"),
    addresses: z
      .array(webAddress)
      .max(COLLECT_LIMITS.addresses, `Give at most ${COLLECT_LIMITS.addresses} addresses at once.`)
      .transform((addresses) => [...new Set(addresses)])
      .default([]),
    crawl: crawl.nullable().default(null),
    search: search.nullable().default(null),
  })
  .refine(
    (choice) =>
      choice.sources !== "none" || choice.addresses.length > 0 || choice.crawl || choice.search,
    "Choose some pages to read.",
  );

export type PageChoice = z.output<typeof pageChoice>;
export type PageChoiceInput = z.input<typeof pageChoice>;

/** The most pages that a choice can fetch, apart from the project's own sources. */
export function mostFetched({ addresses, crawl, search }: PageChoice): number {
  return addresses.length + (crawl?.maxPages ?? 0) + (search?.maxReads ?? 0);
}
