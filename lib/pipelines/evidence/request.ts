import { indexSource, type SourceIndex } from "@/lib/checks/quote/source-index";
import { termsOf } from "@/lib/checks/support/terms";
import type { Document, SourceMetadata } from "@/lib/documents/document";
import { InputError } from "@/lib/text/input-error";
import { itemAt } from "@/lib/text/item-at";
import { squeezeSpaces } from "@/lib/text/words";
import { type Constraints, constraintsSchema } from "./constraints";
import { sortableDate } from "./dates";

export interface EvidenceSource {
  sourceId: string;
  document: Document;
  /** From 1, the most authoritative, to 4. */
  tier?: number | null;
  /** Where people have corrected what the file says of itself. */
  metadata?: SourceMetadata;
}

export interface EvidenceRequest {
  claim: string;
  sources: readonly EvidenceSource[];
  constraints?: Partial<Constraints>;
}

/** For a worker, which keeps the documents apart. */
export interface RequestWithoutText extends Omit<EvidenceRequest, "sources"> {
  sources: readonly Omit<EvidenceSource, "document">[];
}

export function withDocuments(request: RequestWithoutText, documents: Document[]): EvidenceRequest {
  const sources = request.sources.map((source, at) => {
    return { ...source, document: itemAt(documents, at) };
  });
  return { ...request, sources };
}

export interface Source {
  id: string;
  index: SourceIndex;
  metadata: SourceMetadata;
  /** YYYY-MM-DD. */
  date: string | null;
  tier: number | null;
}

/** A request that has been checked, with its defaults filled in. */
export interface Inquiry {
  claim: string;
  sources: Source[];
  constraints: Constraints;
}

const LONGEST_CLAIM = 2_000;

function toSource(source: EvidenceSource): Source {
  const { sourceId, document, tier = null, metadata = document.metadata } = source;
  const date = sortableDate(metadata.date ?? "");
  return { id: sourceId, index: indexSource(document), metadata, date, tier };
}

export function readClaim(written: string): string {
  const claim = squeezeSpaces(written);
  if (termsOf(claim).length === 0) {
    throw new InputError("The claim has no words to search for. Write it as one statement.");
  }
  if (claim.length > LONGEST_CLAIM) {
    throw new InputError(
      `The claim is over ${LONGEST_CLAIM} characters. Gather evidence for one statement at a time.`,
    );
  }
  return claim;
}

export function toInquiry(request: EvidenceRequest): Inquiry {
  const claim = readClaim(request.claim);
  const sources = request.sources.filter(({ document }) => document.text !== "").map(toSource);
  if (sources.length < 2) {
    const found = sources.length === 0 ? "there are none" : "there is only one";
    throw new InputError(
      `An evidence set compares at least two sources with text, and ${found}. Add another source.`,
    );
  }
  return { claim, sources, constraints: constraintsSchema.parse(request.constraints ?? {}) };
}
