import type { AttributedClaim, QuotationType } from "@/lib/pipelines/attribution/claim";
import type { AttributionResult, Rejection } from "@/lib/pipelines/attribution/result";
import { type Source, wordsAt } from "@/lib/pipelines/attribution/source";
import { codePointSpans } from "@/lib/text/code-points";
import type { Span } from "@/lib/text/span";

export type NextCheck = "quote_check" | "layer_1";

/** Where a claim goes once it needs no review, or has had it. */
export const NEXT_CHECKS: Record<QuotationType, NextCheck[]> = {
  direct_quote: ["quote_check"],
  paraphrase: ["layer_1"],
  mixed: ["quote_check", "layer_1"],
};

export type Summary = Record<"claims" | QuotationType | "review" | "rejected", number>;

export function summaryOf({ claims, rejected }: AttributionResult): Summary {
  const count = (type: QuotationType): number =>
    claims.filter((claim) => claim.type === type).length;
  return {
    claims: claims.length,
    direct_quote: count("direct_quote"),
    paraphrase: count("paraphrase"),
    mixed: count("mixed"),
    review: claims.filter(({ review }) => review.length > 0).length,
    rejected: rejected.length,
  };
}

type ToCodePoints = (span: Span) => Span;

export function attributionEvidence(source: Pick<Source, "index">, claim: AttributedClaim): string {
  const words = claim.evidence && wordsAt(source, [claim.evidence]);
  return [words, claim.doubt && `[${claim.doubt}]`].filter(Boolean).join(" ");
}

export function claimJson(
  source: Pick<Source, "index">,
  claim: AttributedClaim,
  toCodePoints: ToCodePoints,
): object {
  return {
    claim_id: claim.id,
    claim_text: claim.text,
    quotation_type: claim.type,
    original_wording: claim.originalWording,
    speaker: claim.speaker,
    speaker_role: claim.role,
    source_location: claim.location,
    context_window: wordsAt(source, [claim.context]),
    attribution_confidence: claim.confidence,
    attribution_evidence: attributionEvidence(source, claim),
    speaker_id: claim.speakerId,
    reported_by: claim.reportedBy,
    worded_by: claim.wordedBy,
    proposed_as: claim.proposedAs,
    similarity: claim.similarity,
    spans: claim.spans.map(toCodePoints),
    quoted_spans: claim.quoted.map(toCodePoints),
    warnings: claim.warnings.map(({ code, message }) => ({ code, message })),
    review: claim.review,
    next: NEXT_CHECKS[claim.type],
  };
}

/** Its fields have names of their own, so that no program takes a rejected quote for a claim. */
export function rejectionJson(
  { proposal, faults, span, attempts }: Rejection,
  toCodePoints: ToCodePoints,
): object {
  return {
    proposed_as: proposal?.id ?? null,
    unverified: proposal && {
      text: proposal.text,
      wording: proposal.wording,
      speaker: proposal.speaker,
    },
    problems: faults,
    span: span && toCodePoints(span),
    attempts,
  };
}

/** The method's output, with our own fields after its ten. Spans count code points. */
export function attributionJson(source: Source, result: AttributionResult): object {
  const toCodePoints = codePointSpans(source.document.text);
  return {
    claims: result.claims.map((claim) => claimJson(source, claim, toCodePoints)),
    rejected: result.rejected.map((rejection) => rejectionJson(rejection, toCodePoints)),
    method: result.method,
    publication: source.setting.publication,
    risk: source.setting.risk,
    notices: result.notices,
    summary: summaryOf(result),
  };
}
