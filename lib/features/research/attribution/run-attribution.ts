import type { ActiveRun, RunHandler } from "@/lib/features/runs/active-run";
import { loadDocument, workOnReading } from "@/lib/features/sources/readings";
import { attributeWithModel } from "@/lib/pipelines/attribution/model/attribute-with-model";
import { summaryOf } from "@/lib/pipelines/attribution/output";
import type { AttributionResult, Rejection } from "@/lib/pipelines/attribution/result";
import { prepareSource } from "@/lib/pipelines/attribution/source";
import type { Running } from "@/lib/platform/workers/run-in-worker";
import { plural } from "@/lib/text/plural";
import { storeFindings, type NewFinding } from "../findings/store-findings";
import {
  NO_SPEAKER,
  reasonsToReview,
  type AttributionBody,
  type AttributionRun,
  type CheckedClaim,
} from "./attribution-finding";
import { withQuoteChecks } from "./check-claims";
import type { AttributionInput } from "./start-attribution";

type Unplaced = Omit<NewFinding<AttributionBody>, "sourceId" | "readingId">;

async function attribute(run: ActiveRun, running: Running): Promise<AttributionResult> {
  const { source, setting, proposals } = run.input as AttributionInput;
  if (!run.model) return workOnReading(running, source.readingId, "attribute", setting, proposals);
  const document = await loadDocument(source.readingId);
  return attributeWithModel(run.model, prepareSource(document, setting));
}

function fromClaim(body: CheckedClaim): Unplaced {
  const { id, text, speaker } = body.claim;
  const needsReview = reasonsToReview(body).length > 0;
  const caption = speaker ?? NO_SPEAKER;
  return { label: id, title: text, caption, isProposed: true, needsReview, body };
}

/** The queue never shows a model's words, since they could be taken for the source's. */
function fromRejection(rejection: Rejection, at: number): Unplaced {
  return {
    label: `unverified-${at + 1}`,
    title: rejection.proposal ? "A claim that failed its checks" : "A passage with no answer",
    caption: "The model could not do this",
    isProposed: false,
    isGrounded: false,
    needsReview: true,
    body: { rejection },
  };
}

function describe(result: AttributionResult): string {
  const { direct_quote: quotes, paraphrase, mixed, rejected } = summaryOf(result);
  const parts = [
    quotes > 0 && plural(quotes, "direct quote"),
    paraphrase > 0 && plural(paraphrase, "paraphrase"),
    mixed > 0 && `${mixed} mixed`,
    rejected > 0 && `${rejected} not verified`,
  ].filter(Boolean);
  return parts.length > 0 ? `${parts.join(", ")}.` : "Nobody is quoted or reported in it.";
}

export const runAttribution: RunHandler = async (run) => {
  const { source, record, setting } = run.input as AttributionInput;
  const running = { lane: "job", cancel: run.signal } as const;
  run.report({ step: "Finding who speaks", done: 0, total: 0 });
  const result = await attribute(run, running);
  const claims = await withQuoteChecks(running, record, result.claims);

  const { sourceId, readingId } = source;
  const findings = [...claims.map(fromClaim), ...result.rejected.map(fromRejection)];
  const placed = findings.map((finding) => ({ ...finding, sourceId, readingId }));
  const { method, notices } = result;
  await run.finish(async (write) => {
    await storeFindings(write, run.id, "attribution", placed);
    const kept: AttributionRun = { source, record, setting, method, notices };
    return { summary: describe(result), result: kept };
  });
};
