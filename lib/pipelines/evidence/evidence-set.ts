// What an evidence set is made of. Plain JSON with UTF-16 offsets, for the server to store as it is.
import type { Warning } from "@/lib/checks/quote/result";
import type { Span } from "@/lib/text/span";

/** Strongest first. */
export const STRENGTHS = ["directly_supports", "partially_supports", "provides_context"] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Best first. */
export const VERDICTS = ["sufficient", "partial", "insufficient"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface EvidenceQuote {
  /** "Q1", counted down the set. */
  id: string;
  sourceId: string;
  span: Span;
  /** The source's own characters at `span`, never a model's copy of them. */
  text: string;
  location: string;
  relevance: number;
  /** Null where nothing that reads for meaning has judged it, and for a contradiction. */
  strength: Strength | null;
  /** What the quote leaves out of its sentence, such as a negation. */
  warnings: Warning[];
}

export interface Duplicate extends EvidenceQuote {
  /** The quote that was kept in its place. */
  keptId: string;
  rationale: string;
}

export interface EvidenceEntry {
  /** More than one where quotes from different sources complete each other. They are never joined. */
  quotes: EvidenceQuote[];
  duplicates: Duplicate[];
}

export interface Coverage {
  covered: string[];
  missing: string[];
  verdict: Verdict;
}

/** Words that a model gave as a quote and that are no quote. Never to be shown as one. */
export interface GroundingFailure {
  modelText: string;
  /** The candidate or source that the model named. */
  named: string;
  reason: string;
}

export interface EvidenceLog {
  claimHash: string;
  inputQuotes: number;
  outputQuotes: number;
  /** The share of the relevant quotes that were duplicates. */
  duplicateRate: number;
  repairs: number;
  groundingFailures: GroundingFailure[];
}

export interface Notice<Code extends string> {
  code: Code;
  message: string;
}

export type WarningCode = "no-model" | "model-failed" | "claim-concern" | "outside-output";

export type ReviewCode =
  | "not-sufficient"
  | "low-relevance"
  | "many-duplicates"
  | "high-risk"
  | "contradicted"
  | "ungrounded"
  | "may-mislead"
  | "warned";

export interface EvidenceSet {
  claim: string;
  /** Who chose the quotes: a model that we asked, one that ran elsewhere, or shared words alone. */
  method: "model" | "outside" | "words";
  model: string | null;
  entries: EvidenceEntry[];
  /** Flagged, and no part of the set. */
  contradictions: EvidenceQuote[];
  coverage: Coverage;
  /** The quotes that were relevant enough, those left after de-duplication, and the groups of duplicates. */
  summary: { found: number; afterDeduplication: number; clusters: number };
  warnings: Notice<WarningCode>[];
  /** Why a person must look before the set is used. Empty if nobody need. */
  reviewReasons: Notice<ReviewCode>[];
  log: EvidenceLog;
}
