import { assessClaim } from "@/lib/checks/support/assess-claim";
import type { Concern } from "@/lib/checks/support/assessment";
import { itemAt } from "@/lib/text/item-at";
import { findCandidates } from "./candidates";
import type { Judged } from "./judgement";
import { type EvidenceRequest, type Inquiry, toInquiry } from "./request";

/** What a search of the sources found. Plain JSON, so that a worker can do the searching. */
export interface Retrieval {
  candidates: (Omit<Judged, "source"> & { sourceIndex: number })[];
  concerns: Concern[];
}

export function retrieve(request: EvidenceRequest): Retrieval {
  const inquiry = toInquiry(request);
  const documents = inquiry.sources.map(({ index }) => index.document);
  const assessment = assessClaim(inquiry.claim, documents);
  const candidates = findCandidates(inquiry, assessment).map(({ source, ...candidate }) => {
    return { ...candidate, sourceIndex: inquiry.sources.indexOf(source) };
  });
  return { candidates, concerns: assessment.concerns };
}

export function candidatesOf({ sources }: Inquiry, { candidates }: Retrieval): Judged[] {
  return candidates.map(({ sourceIndex, ...candidate }) => {
    return { ...candidate, source: itemAt(sources, sourceIndex) };
  });
}
