// The browser imports this file, so it holds no logic.
import type { CheckName, TaxonomyType } from "@/lib/checks/chapter/taxonomy";
import type { Span } from "@/lib/text/span";

export const CHECK_ANSWERS = ["pass", "fail", "uncertain"] as const;

export type CheckAnswer = (typeof CHECK_ANSWERS)[number];

/** A source's own words, at a place that our matcher found. */
export interface SuggestionQuote {
  sourceId: string;
  span: Span;
  text: string;
  location: string;
}

export interface Suggestion {
  /** "none" where the model finds no fault in what the claim says. */
  type: TaxonomyType | "none" | "uncertain";
  reason: string;
  checks: Record<CheckName, CheckAnswer>;
  /** What the model could not tell, then each answer of its that code could not let stand. */
  doubts: string[];
  quotes: SuggestionQuote[];
  /** What the model gave as a quote and our matcher did not find. It is logged, and never shown as one. */
  dropped: string[];
}
