import { z } from "zod";
import type { SourceSuggestion } from "@/lib/checks/support/assessment";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { admittedSources } from "@/lib/features/sources/admitted-sources";
import { sha256 } from "@/lib/text/hash";
import { itemAt } from "@/lib/text/item-at";
import {
  assessInWorker,
  scorerName,
  searchInWorker,
  suggestSourcesInWorker,
} from "./assess-in-worker";
import { wordingOf } from "./claim";
import { toPassages, type Evidence } from "./evidence";
import type { Search } from "./plan-search";

/** Enough of each suggested source to judge it by, with the next source a key or two away. */
const PASSAGES_A_SUGGESTION = 2;

/** Runs in a worker, so call it outside any transaction. */
export async function findEvidence(search: Search): Promise<Evidence[]> {
  const { sources, isCited, until } = search;
  const claims = search.claims.map(wordingOf);
  const scorer = await scorerName();
  const readingIds = sources.map(({ readingId }) => readingId);
  if (isCited) {
    return (await assessInWorker(readingIds, claims)).map(({ passages, support, concerns }) => {
      return {
        scorer,
        passages: toPassages(passages, sources),
        support,
        bestSupport: null,
        concerns,
      };
    });
  }
  const fromSuggestions = (suggestions: SourceSuggestion[], at: number): Evidence => {
    const best = suggestions.flatMap(({ passages }) => passages.slice(0, PASSAGES_A_SUGGESTION));
    const bestSupport = suggestions[0]?.support ?? null;
    return {
      scorer,
      passages: toPassages(best, sources),
      support: null,
      bestSupport,
      // Of a source that it may never cite, only what would make citing it a mistake is worth saying.
      concerns: suggestions[0]?.concerns.filter(({ isSerious }) => isSerious) ?? [],
      ...(until && { searched: { wording: sha256(itemAt(claims, at)), until } }),
    };
  };
  return (await suggestSourcesInWorker(readingIds, claims)).map(fromSuggestions);
}

export const searchAdmittedSources = projectUseCase({
  permission: "read",
  input: z.object({ query: z.string().trim().min(1, "Type what to look for.").max(2000) }),
  async run({ db, projectId }, { query }) {
    const sources = await admittedSources(db, projectId);
    const readingIds = sources.map(({ readingId }) => readingId);
    return toPassages(await searchInWorker(readingIds, query), sources);
  },
});
