// What the evidence check gives back. The browser imports this file, so it holds no logic.
import type { Span } from "@/lib/text/span";

export type ConcernKind = "number" | "name" | "absolute" | "negation" | "quotation";

/** Words of a claim that its evidence does not bear out. */
export interface Concern {
  kind: ConcernKind;
  words: string;
  /** In the claim's text. */
  span: Span;
  /** One plain sentence. */
  message: string;
  /** Precise enough to raise a flag whatever the score. */
  isSerious: boolean;
}

export interface EvidencePassage {
  /** Its source's place among those that were given. */
  documentIndex: number;
  span: Span;
  /** Without the hyphens that only break a word at a line end. */
  text: string;
  location: string;
}

export interface Assessment {
  /** At most five, best first. */
  passages: EvidencePassage[];
  /** From 0 to 1. It orders a lead's queue, and never clears a claim. */
  support: number;
  concerns: Concern[];
}

export interface SourceSuggestion extends Assessment {
  documentIndex: number;
}

/** Whole percent. A claim whose support is below it is flagged. */
export const DEFAULT_SUPPORT_THRESHOLD: number = 15;
