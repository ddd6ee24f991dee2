// What is stored for each claim once its sources have been searched.
import type { Concern, EvidencePassage } from "@/lib/checks/support/assessment";
import type { AdmittedSource } from "@/lib/features/sources/admitted-sources";
import type { Claim } from "@/lib/platform/generated/client";
import { fingerprintOf } from "@/lib/text/hash";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import { squeezeSpaces } from "@/lib/text/words";

export interface Passage {
  source: { sourceId: string; readingId: string; label: string; title: string };
  span: Span;
  text: string;
  location: string;
  /** A person kept it in an evidence set. It may be from a source that the claim does not cite. */
  isAttached?: boolean;
}

export interface Evidence {
  scorer: string;
  /** From its cited sources or, when it has none, from those that would best support it. */
  passages: Passage[];
  /** Null when it cites no admitted source. */
  support: number | null;
  /** When it cites none: the support that the first passage's source would give it. */
  bestSupport: number | null;
  concerns: Concern[];
  /** When it cites none: the SHA-256 of the words that were sought, and the last admission that counted. */
  searched?: { wording: string; until: string };
}

export function paneSource({ id, readingId, label, title }: AdmittedSource): Passage["source"] {
  return { sourceId: id, readingId, label, title };
}

export function toPassages(found: EvidencePassage[], sources: AdmittedSource[]): Passage[] {
  return found.map(({ documentIndex, span, text, location }) => {
    return { source: paneSource(itemAt(sources, documentIndex)), span, text, location };
  });
}

/** Null while it is out of date. */
export function storedEvidence(claim: Pick<Claim, "evidence" | "needsEvidence">): Evidence | null {
  if (claim.needsEvidence || claim.evidence === null) return null;
  return JSON.parse(claim.evidence) as Evidence;
}

/**
 * Of the words that were last shown as a claim's evidence and the warnings beside them. Where they
 * stand is left out, since an edit elsewhere in the source moves them.
 */
export function evidenceFingerprint({ evidence }: Pick<Claim, "evidence">): string {
  const { passages = [], concerns = [] } = JSON.parse(evidence ?? "{}") as Partial<Evidence>;
  return fingerprintOf([
    passages.map(({ text }) => squeezeSpaces(text)).sort(),
    concerns.filter(({ isSerious }) => isSerious).map(({ message }) => message),
  ]);
}

export function isWeak({ support, concerns }: Evidence, thresholdPercent: number): boolean {
  if (support === null) return false;
  return support * 100 < thresholdPercent || concerns.some(({ isSerious }) => isSerious);
}
