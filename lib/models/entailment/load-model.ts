import { InputError } from "@/lib/text/input-error";
import { itemAt } from "@/lib/text/item-at";
import { loadRuntime, type ModelConfig } from "./runtime";
import type { EntailmentSetting } from "./setting";

/** The other cores are left to the people who are reviewing. */
export const ONE_THREAD = { intraOpNumThreads: 1, interOpNumThreads: 1 };
const MOST_TOKENS = 512;
/** What is kept of a text that is too long, each time that it is cut. */
const KEPT = 0.8;

export interface EntailmentModel {
  /** The model's probability that the premise entails the claim. */
  entails: (premise: string, claim: string) => Promise<number>;
  dispose: () => Promise<unknown>;
}

/** The first line, since some errors carry a stack in their message. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return itemAt(message.trim().split("\n"), 0).replace(/\.$/, "");
}

/** Which of a model's outputs means "entailment". Models differ in their order. */
export function entailmentOutput(name: string, { id2label = {} }: ModelConfig): number {
  const [output] = Object.entries(id2label).find(([, label]) => /^entail/i.test(label)) ?? [];
  if (output !== undefined) return Number(output);
  throw new InputError(
    `${name} is not an entailment model: its config.json has no label "entailment".`,
  );
}

function probabilityOf(output: number, logits: number[]): number {
  const own = itemAt(logits, output);
  return 1 / logits.reduce((sum, logit) => sum + Math.exp(logit - own), 0);
}

async function load({
  home,
  name,
  folder,
  precision,
}: EntailmentSetting): Promise<EntailmentModel> {
  const { AutoConfig, AutoTokenizer, AutoModelForSequenceClassification } = loadRuntime(home);
  const local = { local_files_only: true };
  const output = entailmentOutput(name, await AutoConfig.from_pretrained(folder, local));
  const tokenizer = await AutoTokenizer.from_pretrained(folder, local);
  const options = { ...local, dtype: precision, session_options: ONE_THREAD };
  const classifier = await AutoModelForSequenceClassification.from_pretrained(folder, options);

  const entails = async (premise: string, claim: string): Promise<number> => {
    const inputs = tokenizer(premise, { text_pair: claim });
    if (inputs.input_ids.size <= MOST_TOKENS) {
      return probabilityOf(output, Array.from((await classifier(inputs)).logits.data));
    }
    // The tokenizer would cut from the end, where the claim is.
    const cut = (text: string): string => text.slice(0, Math.floor(KEPT * text.length));
    return premise.length > claim.length
      ? entails(cut(premise), claim)
      : entails(premise, cut(claim));
  };
  return { entails, dispose: () => classifier.dispose() };
}

/** From its folder alone. Nothing is fetched. */
export async function loadModel(setting: EntailmentSetting): Promise<EntailmentModel> {
  try {
    return await load(setting);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `The entailment model ${setting.name} could not be loaded (${causeOf(error)}). Run "quotegate entailment on" to set it up again, or "quotegate entailment off" to do without it.`,
    );
  }
}
