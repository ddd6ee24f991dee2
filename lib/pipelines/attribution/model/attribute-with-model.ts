import type { Question } from "@/lib/models/ask";
import { askInParts, type Part } from "@/lib/models/ask-in-parts";
import type { ModelRun } from "@/lib/models/run";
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

function sortReply(source: Source, chunks: Chunk[], { claims }: Reply): Sorted {
  return sortProposals(scopeOf(source, spanOf(chunks)), claims.map(toProposal));
}

function questionFor(source: Source, chunks: Chunk[]): Question<Reply> {
  return {
    prompt: attributionPrompt(source, chunks),
    schema: REPLY,
    temperature: 0,
    attempts: ATTEMPTS,
    check: (reply) =>
      sortReply(source, chunks, reply).failures.flatMap(({ proposal, faults }) =>
        faults.map(({ message }) => `Claim ${proposal.id}: ${message}`),
      ),
  };
}

/** What holds in the last reply is kept, and the rest goes to a person. */
function settle(
  source: Source,
  { items, answer }: Part<Chunk, Reply>,
): { drafts: Draft[]; rejected: Rejection[] } {
  const reply = answer.ok ? answer.value : answer.lastValue;
  const asked = { span: spanOf(items), attempts: answer.attempts };
  if (!answer.ok && reply === null) {
    const faults = answer.problems.map((message) => ({ code: "no-answer" as const, message }));
    return { drafts: [], rejected: [{ ...asked, proposal: null, faults }] };
  }
  const { drafts, failures } = sortReply(source, items, reply ?? { claims: [] });
  return { drafts, rejected: failures.map((failure) => ({ ...asked, ...failure })) };
}

/** A model that answers "no claims" passes every validation, so its silence is counted. */
function noticesOf({ statements }: Source, drafts: Draft[]): string[] {
  const covered = drafts.flatMap(({ spans }) => spans);
  const missed = statements.filter(
    ({ spans }) => !covered.some((span) => overlaps(span, coveringSpan(spans))),
  );
  if (missed.length === 0) return [];
  return [
    `The model has no verified claim for ${missed.length} of the ${plural(statements.length, "statement")} that the rules find.`,
  ];
}

/** Throws a ModelError if the server fails or the budget runs out. The run's trail lets it resume. */
export async function attributeWithModel(
  run: ModelRun,
  source: Source,
): Promise<AttributionResult> {
  const parts = await askInParts(run, {
    step: "Attributing claims",
    groups: inCalls(chunksOf(source)),
    questionFor: (chunks) => questionFor(source, chunks),
  });
  const settled = parts.map((part) => settle(source, part));
  const drafts = settled.flatMap((part) => part.drafts);
  return {
    method: "model",
    claims: completeClaims(source, drafts),
    rejected: settled.flatMap((part) => part.rejected),
    notices: noticesOf(source, drafts),
  };
}
