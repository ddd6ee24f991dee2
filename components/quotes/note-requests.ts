// The decisions on a quote that need a reason, each with the words of its dialog.
import { call } from "@/components/ui/call";
import type { NoteRequest } from "@/components/workbench/ask-for-note";
import type { QuoteCard } from "@/lib/features/batches/get-quote-card";

function usualReasonToRemove({ quote, hasFailedRecheck }: QuoteCard): string {
  if (hasFailedRecheck) return "It failed the recheck.";
  const isAbsent = quote?.result?.problems.some(({ code }) => code === "not-found");
  return isAbsent ? "It is not in the source." : "";
}

export function removal(card: QuoteCard): NoteRequest {
  const findings = card.quote?.findings.map(({ number }) => number).join(" and ");
  return {
    name: "remove",
    title: "Remove this quote",
    label: "Why",
    hint: `The quote${findings ? ` and finding ${findings}` : ""} will be listed as unchecked, outside the bank, with this reason.`,
    initialText: usualReasonToRemove(card),
    submitLabel: "Remove, mark unchecked",
    send: (input) => call("removeQuote", input),
  };
}

export function proposal(card: QuoteCard): NoteRequest {
  return {
    name: "propose",
    title: "Propose removing this quote",
    label: "Why",
    hint: "A coordinator decides.",
    initialText: usualReasonToRemove(card),
    submitLabel: "Propose the removal",
    send: (input) => call("proposeRemoval", input),
  };
}

export const KEEPING: NoteRequest = {
  name: "keep",
  title: "Keep this quote",
  label: "Why",
  hint: "It goes back to the reviewers with this reason.",
  submitLabel: "Keep it",
  send: (input) => call("keepQuote", input),
};

export const WAIVER: NoteRequest = {
  name: "waive",
  title: "Waive this requirement",
  label: "Why",
  hint: "The approval and its export will show the waiver with this reason.",
  submitLabel: "Waive it",
  send: (input) => call("waive", input),
};

export function failure(
  useCase: "spotCheckQuote" | "recheckQuote",
  about: "context" | "finding",
): NoteRequest {
  return {
    name: `fail-${about}`,
    title: useCase === "recheckQuote" ? "Fail the recheck" : "Fail the spot-check",
    label: "What is wrong",
    hint:
      useCase === "recheckQuote"
        ? "A coordinator will remove the quote and mark it unchecked."
        : "The quote will be opened for repair.",
    initialText:
      about === "context"
        ? "The passage does not say this in its context."
        : "The passage does not support the finding.",
    submitLabel: "Fail it",
    send: (input) => call(useCase, { ...input, verdict: "failed" }),
  };
}

export function locatorByHand({ quote }: QuoteCard): NoteRequest {
  return {
    name: "locator",
    title: "Type the locator",
    label: "Locator",
    hint: "A page, or headings and a paragraph. It is checked like any other.",
    initialText: quote?.locator,
    submitLabel: "Use this locator",
    send: ({ note, ...about }) => call("fixLocator", { ...about, locator: note }),
  };
}
