import { assessClaim } from "@/lib/checks/support/assess-claim";
import type { Assessment, EvidencePassage } from "@/lib/checks/support/assessment";
import { assertedText } from "@/lib/checks/support/comparison";
import type { Document } from "@/lib/documents/document";
import { squeezeSpaces } from "@/lib/text/words";
import { loadModel, type EntailmentModel } from "./load-model";
import type { EntailmentSetting } from "./setting";

/** The model's part in a geometric mean. Alone, it ranks claims no better than their words do. */
const MODEL_WEIGHT = 0.2;
/** Small models lose their way in a long premise, so the best two sentences are also tried alone. */
const PREMISE_SIZES = [2, 5];

export type Assessor = (claim: string, documents: readonly Document[]) => Promise<Assessment>;

/** One model is kept at a time: each takes hundreds of megabytes. */
let kept: { key: string; model: EntailmentModel } | undefined;

async function modelFor(setting: EntailmentSetting | null): Promise<EntailmentModel | null> {
  const key = JSON.stringify(setting);
  if (kept?.key === key) return kept.model;
  await kept?.model.dispose();
  kept = undefined;
  if (setting) kept = { key, model: await loadModel(setting) };
  return kept?.model ?? null;
}

/** In reading order, so that a pronoun follows what it stands for. */
function premiseOf(passages: EvidencePassage[]): string {
  const inOrder = passages.toSorted(
    (one, other) => one.documentIndex - other.documentIndex || one.span[0] - other.span[0],
  );
  return squeezeSpaces(inOrder.map(({ text }) => text).join(" "));
}

async function withEntailment(
  model: EntailmentModel,
  claim: string,
  byWords: Assessment,
): Promise<Assessment> {
  if (byWords.passages.length === 0) return byWords;
  let entailment = 0;
  for (const premise of new Set(
    PREMISE_SIZES.map((size) => premiseOf(byWords.passages.slice(0, size))),
  )) {
    entailment = Math.max(
      entailment,
      await model.entails(premise, squeezeSpaces(assertedText(claim))),
    );
  }
  return {
    ...byWords,
    support: byWords.support ** (1 - MODEL_WEIGHT) * entailment ** MODEL_WEIGHT,
  };
}

/** With a model, only the score differs. The assessor is good until this is next called. */
export async function assessorFor(setting: EntailmentSetting | null): Promise<Assessor> {
  const model = await modelFor(setting);
  return async (claim, documents) => {
    const byWords = assessClaim(claim, documents);
    return model ? withEntailment(model, claim, byWords) : byWords;
  };
}
