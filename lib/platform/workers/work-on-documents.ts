import { assessClaim } from "@/lib/checks/support/assess-claim";
import type { Assessment, EvidencePassage } from "@/lib/checks/support/assessment";
import { evidencePassage } from "@/lib/checks/support/evidence-passage";
import { searchPassages } from "@/lib/checks/support/search";
import type { Document } from "@/lib/documents/document";

/** Each takes the documents of several readings first, which the worker keeps. */
export const WORK_ON_DOCUMENTS = {
  assessClaims(documents: Document[], claims: string[]): Assessment[] {
    return claims.map((claim) => assessClaim(claim, documents));
  },
  search(documents: Document[], query: string, limit: number): EvidencePassage[] {
    return searchPassages(query, documents, limit).map((hit) => evidencePassage(documents, hit));
  },
};
