import type { Assessment, EvidencePassage } from "@/lib/checks/support/assessment";
import { assertedText } from "@/lib/checks/support/comparison";
import { squeezeSpaces } from "@/lib/text/words";
import { loadModel, type EntailmentModel } from "./load-model";
import type { EntailmentSetting } from "./setting";

/** The model's part in a geometric mean. Alone, it ranks claims no better than their words do. */
const MODEL_WEIGHT = 0.2;
/** Small models lose their way in a long premise, so the best two sentences are also tried alone. */
const PREMISE_SIZES = [2, 5];

/** One model is kept at a time: each takes hundreds of megabytes. */
let kept: { key: string; model: EntailmentModel } | undefined;

async function modelFor(setting: EntailmentSetting): Promise<EntailmentModel> {
  const key = JSON.stringify(setting);
  if (kept?.key !== key) {
    await kept?.model.dispose();
    kept = undefined;
    kept = { key, model: await loadModel(setting) };
  }
  return kept.model;
}

/** In reading order, so that a pronoun follows what it stands for. */
function premiseOf(passages: EvidencePassage[]): string {
  const inOrder = passages.toSorted(
    (one, other) => one.documentIndex - other.documentIndex || one.span[0] - other.span[0],
  );
  return squeezeSpaces(inOrder.map(({ text }) => text).join(" "));
}

/** The assessment with the model's judgement in its score. The evidence and concerns stay. */
export async function withEntailment(
  setting: EntailmentSetting | null,
  claim: string,
  byWords: Assessment,
): Promise<Assessment> {
  const { passages, support } = byWords;
  if (!setting || passages.length === 0) return byWords;
  const model = await modelFor(setting);
  const asserted = squeezeSpaces(assertedText(claim));
  let entailment = 0;
  for (const premise of new Set(PREMISE_SIZES.map((size) => premiseOf(passages.slice(0, size))))) {
    entailment = Math.max(entailment, await model.entails(premise, asserted));
  }
  return { ...byWords, support: support ** (1 - MODEL_WEIGHT) * entailment ** MODEL_WEIGHT };
}
