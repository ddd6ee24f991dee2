import { z } from "zod";
import { pathsOf } from "@/lib/features/projects/paths";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { PAGE_SIZE } from "@/lib/platform/paging";
import { TypedQuery } from "@/lib/text/typed-query";
import { LONGEST_SEARCH, SEARCH_GROUPS, type SearchGroup } from "./groups";
import type { Found, Search } from "./hits";
import { searchClaims } from "./search-claims";
import { searchNames } from "./search-names";
import { searchPassages } from "./search-passages";
import { searchQuotes } from "./search-quotes";

const HITS_OF_EACH = 4;
const GROUPS = Object.keys(SEARCH_GROUPS) as SearchGroup[];

const SEARCHES: Record<SearchGroup, (search: Search) => Promise<Found>> = {
  names: searchNames,
  quotes: searchQuotes,
  claims: searchClaims,
  passages: searchPassages,
};

export interface FoundGroup extends Found {
  group: SearchGroup;
}

export const searchProject = projectUseCase({
  permission: "read",
  input: z.object({
    query: z.string().trim().min(1, "Type what to find.").max(LONGEST_SEARCH, "Use fewer words."),
    /** Gives many of one group, instead of a few of each. */
    only: z.enum(GROUPS).optional(),
  }),
  async run(context, { query, only }): Promise<FoundGroup[]> {
    const search: Search = {
      ...context,
      paths: pathsOf(context.projectId),
      query: new TypedQuery(query),
      take: only ? PAGE_SIZE : HITS_OF_EACH,
    };
    const found: FoundGroup[] = [];
    for (const group of only ? [only] : GROUPS) {
      found.push({ group, ...(await SEARCHES[group](search)) });
    }
    return found;
  },
});
