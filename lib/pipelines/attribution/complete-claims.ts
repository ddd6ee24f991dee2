import { describeLocation } from "@/lib/checks/locator/describe";
import { findWarnings } from "@/lib/checks/meaning/find-warnings";
import type { Warning } from "@/lib/checks/quote/result";
import type { AttributedClaim, ReviewReason, Statement } from "@/lib/pipelines/attribution/claim";
import { lostInRewording } from "@/lib/pipelines/attribution/lost-words";
import { type Source, wordsAt } from "@/lib/pipelines/attribution/source";
import { itemAt } from "@/lib/text/item-at";
import { sentenceSpans } from "@/lib/text/sentences";
import { coveringSpan, type Span } from "@/lib/text/span";

/** A statement, and whatever a model added to it. */
export interface Draft extends Statement {
  /** A model's own wording of a paraphrase. */
  paraphrase?: string;
  proposedAs?: string;
  similarity?: number;
  review?: ReviewReason[];
}

/** Who speaks where is already settled, so the rules need not have read it. */
type Text = Pick<Source, "document" | "index" | "setting">;

/** In characters on each side: a sentence or two. */
const CONTEXT_REACH = 300;

function contextOf(text: string, [start, end]: Span): Span {
  const reach: Span = [
    Math.max(0, start - CONTEXT_REACH),
    Math.min(text.length, end + CONTEXT_REACH),
  ];
  const sentences = sentenceSpans(text, reach);
  const first = sentences.findIndex((sentence) => sentence[1] > start);
  const last = sentences.findLastIndex((sentence) => sentence[0] < end);
  // The outermost sentences may be cut short, so they are taken only if the claim is in them.
  const from = Math.min(first, Math.max(first - 1, reach[0] === 0 ? 0 : 1));
  const to = Math.max(
    last,
    Math.min(last + 1, sentences.length - (reach[1] === text.length ? 1 : 2)),
  );
  const [low, high] = coveringSpan(sentences.slice(from, to + 1));
  const cutStart = low === reach[0] && low > 0 ? text.slice(low, start).search(/(?<=\s)\S|$/) : 0;
  const cutEnd =
    high === reach[1] && high < text.length
      ? (/\s\S*$/.exec(text.slice(end, high))?.[0].length ?? 0)
      : 0;
  return [low + cutStart, high - cutEnd];
}

function warningsOf({ document }: Text, draft: Draft): Warning[] {
  if (draft.quoted.length === 0) return [];
  const kept = draft.paraphrase === undefined ? draft.spans : draft.quoted;
  // That the words are someone's belief is the very thing that an attributed claim records.
  return findWarnings(document, [coveringSpan(kept)], []).filter(
    ({ code }) => code !== "belief-as-fact",
  );
}

function reviewOf(source: Text, draft: Draft, warnings: Warning[]): ReviewReason[] {
  const { setting } = source;
  const { confidence, doubt, speaker, speakerId, paraphrase } = draft;
  const reasons = [...(draft.review ?? [])];
  for (const { message } of warnings) reasons.push({ code: "may-mislead", message });
  if (paraphrase !== undefined) {
    reasons.push(...lostInRewording(wordsAt(source, draft.spans), paraphrase));
  }
  if (confidence === "ambiguous") {
    reasons.push({ code: "ambiguous", message: doubt ?? "It is not clear who is speaking." });
  }
  if (setting.speakers.length > 0 && speaker !== null && speakerId === null) {
    reasons.push({ code: "unlisted", message: `“${speaker}” is not in the list of speakers.` });
  }
  if (setting.risk === "high") {
    reasons.push({
      code: "high-risk",
      message: "The risk is set high, so a person sees every claim.",
    });
  }
  return reasons;
}

/** Numbers the drafts in reading order. Every quoted word is read from the source here. */
export function completeClaims(source: Text, drafts: Draft[]): AttributedClaim[] {
  const startOf = ({ spans }: Draft): number => itemAt(spans, 0)[0];
  return drafts
    .toSorted((a, b) => startOf(a) - startOf(b))
    .map((draft, index) => {
      const { paraphrase, proposedAs = null, similarity = null, ...statement } = draft;
      const warnings = warningsOf(source, draft);
      return {
        ...statement,
        id: `claim-${index + 1}`,
        text: paraphrase ?? wordsAt(source, draft.spans),
        wordedBy: paraphrase === undefined ? "source" : "model",
        originalWording: draft.quoted.length > 0 ? wordsAt(source, draft.quoted) : null,
        proposedAs,
        similarity,
        location: describeLocation(source.document, startOf(draft)),
        context: contextOf(source.document.text, coveringSpan(draft.spans)),
        warnings,
        review: reviewOf(source, draft, warnings),
      };
    });
}
