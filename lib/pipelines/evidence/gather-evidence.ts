import type { Concern } from "@/lib/checks/support/assessment";
import type { ModelRun } from "@/lib/models/run";
import { assemble } from "./assemble";
import type { EvidenceSet, Notice, WarningCode } from "./evidence-set";
import { judgeWithModel } from "./judge-with-model";
import { NO_JUDGEMENT } from "./judgement";
import { type EvidenceRequest, toInquiry } from "./request";
import { candidatesOf, retrieve, type Retrieval } from "./retrieve";

const NO_MODEL = {
  code: "no-model",
  message:
    "No model was used. The quotes were chosen by the words that they share with the claim, which does not show that they support it.",
} as const;

function toWarning({ message }: Concern): Notice<WarningCode> {
  return { code: "claim-concern", message };
}

/**
 * Builds the evidence set for a claim, with the run's model or, given null, without one. A model that
 * answers badly gives the set without one, and a warning. One that cannot be reached throws ModelError.
 */
export async function gatherEvidence(
  request: EvidenceRequest,
  run: ModelRun | null,
  retrieval: Retrieval = retrieve(request),
): Promise<EvidenceSet> {
  const inquiry = toInquiry(request);
  const candidates = candidatesOf(inquiry, retrieval);
  const origin = {
    method: "words",
    model: null,
    inputQuotes: candidates.length,
    repairs: 0,
  } as const;

  if (run === null) {
    const warnings = [NO_MODEL, ...retrieval.concerns.map(toWarning)];
    return assemble(inquiry, { ...NO_JUDGEMENT, quotes: candidates, warnings }, origin);
  }
  if (candidates.length === 0) return assemble(inquiry, NO_JUDGEMENT, origin);

  const { judgement, repairs, usedModel } = await judgeWithModel(run, inquiry, candidates);
  // A model that overlooks a changed name or a dropped "not" must not spare the set its review.
  const concerns = retrieval.concerns.filter(({ isSerious }) => isSerious).map(toWarning);
  return assemble(
    inquiry,
    { ...judgement, warnings: [...judgement.warnings, ...concerns] },
    { ...origin, method: usedModel ? "model" : "words", model: run.model.settings.model, repairs },
  );
}
