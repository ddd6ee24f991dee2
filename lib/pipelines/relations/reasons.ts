/** The checks in the order in which they run. The two that need no model come first. */
export const STAGES = ["quote", "form", "referent", "panel", "confidence"] as const;
export type Stage = (typeof STAGES)[number];

interface ReasonKind {
  stage: Stage;
  /** "review" leaves the candidate to a person. */
  status: "rejected" | "review";
  label: string;
}

export const REASONS = {
  "page-missing": { stage: "quote", status: "rejected", label: "Page not at hand" },
  "quote-not-found": { stage: "quote", status: "rejected", label: "Quote not on the page" },
  "quote-altered": { stage: "quote", status: "rejected", label: "Quote altered" },
  "quote-too-long": { stage: "quote", status: "rejected", label: "Quote too long" },
  "off-target": { stage: "form", status: "rejected", label: "Not what was asked" },
  "same-sides": { stage: "form", status: "rejected", label: "One name on both sides" },
  "not-specific": { stage: "form", status: "rejected", label: "A category, not a name" },
  "wrong-kind": { stage: "form", status: "rejected", label: "The wrong kind of name" },
  "name-not-found": { stage: "form", status: "rejected", label: "Name not on the page" },
  repeated: { stage: "form", status: "rejected", label: "Proposed twice" },
  "no-model": { stage: "referent", status: "review", label: "No model judged it" },
  "one-sided": { stage: "referent", status: "rejected", label: "Quote lacks a side" },
  "page-denies": { stage: "referent", status: "rejected", label: "Page does not confirm it" },
  "sentence-not-found": {
    stage: "referent",
    status: "rejected",
    label: "Evidence not on the page",
  },
  "page-unread": { stage: "referent", status: "review", label: "Page could not be reread" },
  "criterion-failed": { stage: "panel", status: "rejected", label: "Voted down" },
  "too-few-votes": { stage: "panel", status: "review", label: "Too few votes" },
  "low-confidence": { stage: "confidence", status: "review", label: "Judges divided" },
} as const satisfies Record<string, ReasonKind>;

export type ReasonCode = keyof typeof REASONS;

export interface Reason {
  code: ReasonCode;
  /** About this candidate, for a person. */
  message: string;
}

export function isReasonCode(value: unknown): value is ReasonCode {
  return typeof value === "string" && Object.hasOwn(REASONS, value);
}
