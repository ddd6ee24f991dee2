import { assessClaim } from "@/lib/checks/support/assess-claim";
import type { Assessment } from "@/lib/checks/support/assessment";
import { searchPart, type PartResult, type Wanted } from "@/lib/checks/support/search-in-parts";
import type { Document } from "@/lib/documents/document";
import type { EntailmentSetting } from "@/lib/models/entailment/setting";
import { withEntailment } from "@/lib/models/entailment/with-entailment";
import type { EvidenceSet } from "@/lib/pipelines/evidence/evidence-set";
import type { OutsideOutput } from "@/lib/pipelines/evidence/outside/read-output";
import { verifyOutput } from "@/lib/pipelines/evidence/outside/verify-output";
import { withDocuments, type RequestWithoutText } from "@/lib/pipelines/evidence/request";
import { retrieve, type Retrieval } from "@/lib/pipelines/evidence/retrieve";

/** After this long a worker hands back what it has done, so that other work gets a turn. */
const TURN_MS = 500;

/** The results for the first of `items`, and for as many more as one turn allows. */
async function forOneTurn<Item, Result>(
  items: Item[],
  work: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const deadline = performance.now() + TURN_MS;
  const results: Result[] = [];
  for (const item of items) {
    results.push(await work(item));
    if (performance.now() > deadline) break;
  }
  return results;
}

/** Each takes the documents of several readings first, which the worker keeps. */
export const WORK_ON_DOCUMENTS = {
  assessClaims(documents: Document[], claims: string[]): Promise<Assessment[]> {
    return forOneTurn(claims, (claim) => assessClaim(claim, documents));
  },

  searchPart(documents: Document[], queries: string[], wanted: Wanted): Promise<PartResult[]> {
    return forOneTurn(queries, (query) => searchPart(query, documents, wanted));
  },

  retrieveEvidence(documents: Document[], request: RequestWithoutText): Retrieval {
    return retrieve(withDocuments(request, documents));
  },

  verifyEvidence(
    documents: Document[],
    request: RequestWithoutText,
    output: OutsideOutput,
  ): EvidenceSet {
    return verifyOutput(withDocuments(request, documents), output);
  },
};

export function judgeEntailment(
  model: EntailmentSetting,
  claims: { claim: string; byWords: Assessment }[],
): Promise<Assessment[]> {
  return forOneTurn(claims, ({ claim, byWords }) => withEntailment(model, claim, byWords));
}
