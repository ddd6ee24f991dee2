import type { Assessment } from "@/lib/checks/support/assessment";
import { searchPart, type PartResult, type Wanted } from "@/lib/checks/support/search-in-parts";
import type { Document } from "@/lib/documents/document";
import { assessorFor } from "@/lib/models/entailment/assessor";
import type { EntailmentSetting } from "@/lib/models/entailment/setting";

/** After this long a worker hands back what it has done, so that other work gets a turn. */
const TURN_MS = 500;

/** The results for the first of `texts`, and for as many more as one turn allows. */
async function forOneTurn<Result>(
  texts: string[],
  work: (text: string) => Result | Promise<Result>,
): Promise<Result[]> {
  const deadline = performance.now() + TURN_MS;
  const results: Result[] = [];
  for (const text of texts) {
    results.push(await work(text));
    if (performance.now() > deadline) break;
  }
  return results;
}

/** Each takes the documents of several readings first, which the worker keeps. */
export const WORK_ON_DOCUMENTS = {
  async assessClaims(
    documents: Document[],
    claims: string[],
    model: EntailmentSetting | null,
  ): Promise<Assessment[]> {
    const assess = await assessorFor(model);
    return forOneTurn(claims, (claim) => assess(claim, documents));
  },

  searchPart(documents: Document[], queries: string[], wanted: Wanted): Promise<PartResult[]> {
    return forOneTurn(queries, (query) => searchPart(query, documents, wanted));
  },
};
