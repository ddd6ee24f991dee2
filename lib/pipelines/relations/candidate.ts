import type { Span } from "@/lib/text/span";
import { type Reason, REASONS } from "./reasons";
import type { Pair } from "./spec";

export const CAVEAT =
  "A quote shows only that the page claimed it, not that it is true or still holds.";

export const EVIDENCE_TYPES = [
  "case study",
  "testimonial",
  "logo",
  "press release",
  "other",
] as const;
export type EvidenceType = (typeof EVIDENCE_TYPES)[number];

/** What an extractor said, before anything is checked. */
export interface Proposal extends Pair {
  quote: string;
  evidenceType: EvidenceType;
  /** Only an outside extractor words the relation itself. */
  relation?: string;
  /** The part of the page that the extractor was reading. */
  part?: Span;
}

/** One unbroken stretch of a page, in the page's own words. */
export interface Passage {
  text: string;
  span: Span;
}

export interface Quote extends Passage {
  /** A stitched quote is "joined" with what it skipped, or "narrowed" to one of its pieces. */
  repair: "joined" | "narrowed" | null;
}

/** Step 4's answer. */
export interface Referent {
  argument: string;
  confirms: boolean;
  /** Null unless it is on the page. */
  sentence: Passage | null;
  /** False where the page was too long for the model, which then read the part around the quote. */
  readWholePage: boolean;
}

export interface Vote {
  yes: boolean;
  reason: string;
}

export interface Tally {
  question: string;
  /** One for each judge who answered. */
  votes: Vote[];
}

export const STATUSES = ["accepted", "review", "rejected"] as const;
export type Status = (typeof STATUSES)[number];

/** One relationship on one page, and what each step made of it. Plain JSON, with UTF-16 offsets. */
export interface Candidate extends Pair {
  /** The same for every spelling of one relationship. */
  key: string;
  /** Null where an outside extractor's quote is on none of the pages. */
  pageId: string | null;
  evidenceType: EvidenceType;
  /** As the extractor wrote it. It is no evidence. */
  proposedQuote: string;
  quote: Quote | null;
  /** For a quote that is not on the page: the passage that is most like it. */
  nearest: Passage | null;
  referent: Referent | null;
  /** One for each criterion that applies. Empty if the panel never sat. */
  tallies: Tally[];
  /** The share of yes votes on the criterion that got fewest. Null with no verdict of the panel. */
  confidence: number | null;
  /** Why it was not accepted. */
  reason: Reason | null;
}

export function statusOf({ reason }: Pick<Candidate, "reason">): Status {
  return reason === null ? "accepted" : REASONS[reason.code].status;
}

export function yesCount({ votes }: Tally): number {
  return votes.filter(({ yes }) => yes).length;
}
