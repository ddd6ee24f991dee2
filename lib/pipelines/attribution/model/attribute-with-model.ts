import type { Question } from "@/lib/models/ask";
import { askInParts, type Part } from "@/lib/models/ask-in-parts";
import type { ModelRun } from "@/lib/models/run";
import type { Statement } from "@/lib/pipelines/attribution/claim";
import { completeClaims, type Draft } from "@/lib/pipelines/attribution/complete-claims";
import { type Chunk, chunksOf, inCalls } from "@/lib/pipelines/attribution/model/chunks";
import { attributionPrompt, REPLY, type Reply } from "@/lib/pipelines/attribution/model/prompt";
import type { AttributionResult, Rejection } from "@/lib/pipelines/attribution/result";
import type { Source } from "@/lib/pipelines/attribution/source";
import { toProposal } from "@/lib/pipelines/attribution/verify/proposal";
import { scopeOf } from "@/lib/pipelines/attribution/verify/scope";
import { type Sorted, sortProposals } from "@/lib/pipelines/attribution/verify/verify-output";
import { plural } from "@/lib/text/plural";
import { coveringSpan, overlaps, type Span } from "@/lib/text/span";

/** The question, and two retries with correction notes. */
const ATTEMPTS = 3;

const spanOf = (chunks: Chunk[]): Span => coveringSpan(chunks.map(({ span }) => span));

/** `onSorted` is told of every reply that fits the schema. */
function questionFor(
  source: Source,
  chunks: Chunk[],
  onSorted: (sorted: Sorted) => void,
): Question<Reply> {
  return {
    prompt: attributionPrompt(source, chunks),
    schema: REPLY,
    temperature: 0,
    attempts: ATTEMPTS,
    check: ({ claims }) => {
      const sorted = sortProposals(scopeOf(source, spanOf(chunks)), claims.map(toProposal));
      onSorted(sorted);
      return sorted.failures.flatMap(({ proposal, faults }) =>
        faults.map(({ message }) => `Claim ${proposal.id}: ${message}`),
      );
    },
  };
}

function isCovered({ spans }: Statement, drafts: Draft[]): boolean {
  return drafts.some((draft) => draft.spans.some((span) => overlaps(span, coveringSpan(spans))));
}

/** Told to mend one claim, a model often drops the others, so what held before is kept. */
function afterRetry(earlier: Sorted | undefined, latest: Sorted): Sorted {
  const dropped = earlier?.drafts.filter((draft) => !isCovered(draft, latest.drafts)) ?? [];
  return { ...latest, drafts: [...dropped, ...latest.drafts] };
}

function rejectionsOf(
  { items, answer }: Part<Chunk, Reply>,
  sorted: Sorted | undefined,
): Rejection[] {
  if (answer.ok) return [];
  const asked = { span: spanOf(items), attempts: answer.attempts };
  if (sorted) return sorted.failures.map((failure) => ({ ...asked, ...failure }));
  const faults = answer.problems.map((message) => ({ code: "no-answer" as const, message }));
  return [{ ...asked, proposal: null, faults }];
}

/** A model that answers "no claims" passes every validation, so its silence is counted. */
function noticesOf({ statements }: Source, drafts: Draft[]): string[] {
  const missed = statements.filter((statement) => !isCovered(statement, drafts));
  if (missed.length === 0) return [];
  const found = plural(statements.length, "statement");
  return [
    `The model has no verified claim for ${missed.length} of the ${found} that the rules find.`,
  ];
}

/** Throws a ModelError if the server fails or the budget runs out. The run's trail lets it resume. */
export async function attributeWithModel(
  run: ModelRun,
  source: Source,
): Promise<AttributionResult> {
  const replies = new Map<Chunk[], Sorted>();
  const parts = await askInParts(run, {
    step: "Attributing claims",
    groups: inCalls(chunksOf(source)),
    questionFor: (chunks) =>
      questionFor(source, chunks, (sorted) =>
        replies.set(chunks, afterRetry(replies.get(chunks), sorted)),
      ),
  });
  const drafts = parts.flatMap(({ items }) => replies.get(items)?.drafts ?? []);
  return {
    method: "model",
    claims: completeClaims(source, drafts),
    rejected: parts.flatMap((part) => rejectionsOf(part, replies.get(part.items))),
    notices: noticesOf(source, drafts),
  };
}
