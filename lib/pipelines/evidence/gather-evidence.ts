import { assessClaim } from "@/lib/checks/support/assess-claim";
import type { ModelRun } from "@/lib/models/run";
import { assemble } from "./assemble";
import { findCandidates } from "./candidates";
import type { EvidenceSet } from "./evidence-set";
import { judgeWithModel } from "./judge-with-model";
import { NO_JUDGEMENT } from "./judgement";
import { type EvidenceRequest, toInquiry } from "./request";

const NO_MODEL = {
  code: "no-model",
  message:
    "No model was used. The quotes were chosen by the words that they share with the claim, which does not show that they support it.",
} as const;

/**
 * Builds the evidence set for a claim, with the run's model or, given null, without one. A model that
 * answers badly gives the set without one, and a warning. One that cannot be reached throws ModelError.
 */
export async function gatherEvidence(
  request: EvidenceRequest,
  run: ModelRun | null,
): Promise<EvidenceSet> {
  const inquiry = toInquiry(request);
  const documents = inquiry.sources.map(({ index }) => index.document);
  const assessment = assessClaim(inquiry.claim, documents);
  const candidates = findCandidates(inquiry, assessment);
  const origin = {
    method: "words",
    model: null,
    inputQuotes: candidates.length,
    repairs: 0,
  } as const;

  if (run === null) {
    const concerns = assessment.concerns.map(
      ({ message }) => ({ code: "claim-concern", message }) as const,
    );
    const warnings = [NO_MODEL, ...concerns];
    return assemble(inquiry, { ...NO_JUDGEMENT, quotes: candidates, warnings }, origin);
  }
  if (candidates.length === 0) return assemble(inquiry, NO_JUDGEMENT, origin);

  const { judgement, repairs, usedModel } = await judgeWithModel(run, inquiry, candidates);
  const method = usedModel ? "model" : "words";
  return assemble(inquiry, judgement, {
    ...origin,
    method,
    model: run.model.settings.model,
    repairs,
  });
}
