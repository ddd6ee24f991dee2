import { MAX_OCCURRENCES } from "@/lib/checks/quote/find-quote";
import type { Attribution } from "@/lib/pipelines/attribution/claim";
import type { Draft } from "@/lib/pipelines/attribution/complete-claims";
import { findQuotations } from "@/lib/pipelines/attribution/rules/quotation-marks";
import { wordsAt } from "@/lib/pipelines/attribution/source";
import { anchorParaphrase } from "@/lib/pipelines/attribution/verify/anchor-paraphrase";
import { type Fault, isFault } from "@/lib/pipelines/attribution/verify/fault";
import { type Located, locateWording } from "@/lib/pipelines/attribution/verify/locate-wording";
import type { Proposal } from "@/lib/pipelines/attribution/verify/proposal";
import {
  LONGEST_COPIED_RUN,
  runsIn,
  type Scope,
  type Spoken,
} from "@/lib/pipelines/attribution/verify/scope";
import { overlaps, type Span } from "@/lib/text/span";
import { findPhrase } from "@/lib/text/search";

/** A claim's place in the source, before its speaker is confirmed. */
export type Content = Omit<Draft, keyof Attribution | "reportedBy"> & { voices: Spoken[] };

const NO_TEXT: Fault = { code: "no-text", message: "claim_text is empty." };
const NO_WORDING: Fault = {
  code: "no-text",
  message: "original_wording must hold the speaker's own words.",
};

function copiedRuns(scope: Scope, text: string, allowed = ""): Fault[] {
  const quotedRuns = new Set(runsIn(allowed));
  const run = runsIn(text).find((words) => scope.runs.has(words) && !quotedRuns.has(words));
  if (run === undefined) return [];
  const message = `It copies more than ${LONGEST_COPIED_RUN} words in a row from the source: “${run}”. Reword them.`;
  return [{ code: "copied-run", message }];
}

function quotationsIn(text: string): Span[] {
  return findQuotations(text, [0, text.length], false).map(({ inner }) => inner);
}

/** A reader takes whatever stands in quotation marks for a quote, whatever the claim's type. */
function falseQuotations({ index, span: [base], spoken }: Scope, text: string): Fault[] {
  const isQuoted = ([start, end]: Span): boolean =>
    spoken.some(({ span }) => span[0] <= base + start && base + end <= span[1]);
  return quotationsIn(text)
    .map((span) => text.slice(...span).replace(/\.$/, ""))
    .filter(
      (words) =>
        !findPhrase(index.searchable(false), words, { limit: MAX_OCCURRENCES }).some(isQuoted),
    )
    .map((words) => ({
      code: "not-found",
      message: `The source does not quote “${words}”. Take the quotation marks off.`,
    }));
}

export function directContent(
  scope: Scope,
  proposal: Proposal,
  { speaker }: Attribution,
): Content | Fault[] {
  if (proposal.wording === "") return [NO_WORDING];
  const located = locateWording(scope, proposal.wording, speaker);
  return isFault(located) ? [located] : { ...located, type: "direct_quote", quoted: located.spans };
}

export function paraphraseContent(
  scope: Scope,
  proposal: Proposal,
  speaker: Attribution,
): Content | Fault[] {
  const { text } = proposal;
  if (text === "") return [NO_TEXT];
  const faults = [...falseQuotations(scope, text), ...copiedRuns(scope, text)];
  const anchor = anchorParaphrase(scope, proposal, speaker);
  if (isFault(anchor)) return [...faults, anchor];
  return faults.length > 0
    ? faults
    : { ...anchor, type: "paraphrase", quoted: [], paraphrase: text };
}

/** The quotations inside the claim's text are replaced by the source's own words. */
export function mixedContent(
  scope: Scope,
  { text, wording }: Proposal,
  { speaker }: Attribution,
): Content | Fault[] {
  if (text === "") return [NO_TEXT];
  const marked = quotationsIn(text);
  const wordings = marked.map((span) => text.slice(...span));
  if (wording !== "") wordings.push(wording);
  if (wordings.length === 0) return [NO_WORDING];
  const outcomes = wordings.map((words) => locateWording(scope, words, speaker));
  if (outcomes.some(isFault)) {
    return [...new Map(outcomes.filter(isFault).map((fault) => [fault.message, fault])).values()];
  }

  const located = outcomes as Located[];
  const replaced = (wordsFor: (spans: Span[]) => string): string =>
    marked.reduceRight(
      (whole, [start, end], at) =>
        whole.slice(0, start) + wordsFor(located[at]?.spans ?? []) + whole.slice(end),
      text,
    );
  const quoted = merged(located.flatMap(({ spans }) => spans));
  const faults = copiedRuns(
    scope,
    replaced(() => "QUOTATION"),
    wordsAt(scope.source, quoted),
  );
  if (faults.length > 0) return faults;

  const sentences = scope.sentences
    .map(({ span }) => span)
    .filter((span) => quoted.some((words) => overlaps(span, words)));
  return {
    type: "mixed",
    spans: merged([...sentences, ...quoted]),
    quoted,
    paraphrase: replaced((spans) => wordsAt(scope.source, spans)),
    similarity: Math.min(...located.map(({ similarity }) => similarity)),
    review: [
      ...new Map(
        located.flatMap(({ review }) => review).map((reason) => [reason.message, reason]),
      ).values(),
    ],
    voices: located.flatMap(({ voices }) => voices),
  };
}

function merged(spans: Span[]): Span[] {
  const union: Span[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = union.at(-1);
    if (last && start <= last[1] + 1) last[1] = Math.max(last[1], end);
    else union.push([start, end]);
  }
  return union;
}
