import { createHash } from "node:crypto";
import { createReadStream, existsSync, statSync } from "node:fs";
import path from "node:path";
import { InputError } from "@/lib/text/input-error";
import { causeOf, entailmentOutput, loadModel, ONE_THREAD } from "./load-model";
import { installRuntime, isRuntimeInstalled, loadRuntime, RUNTIME } from "./runtime";
import { writeSetting, type EntailmentSetting } from "./setting";

export const DEFAULT_MODEL = "Xenova/nli-deberta-v3-xsmall";

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;
const DIGEST_LENGTH = 8;

/** Where transformers.js looks for weights. The first is a quarter of the size, and faster. */
const WEIGHTS = [
  { precision: "q8", file: "onnx/model_quantized.onnx" },
  { precision: "fp32", file: "onnx/model.onnx" },
] as const;

function weightsIn(folder: string): (typeof WEIGHTS)[number] {
  const weights = WEIGHTS.find(({ file }) => existsSync(path.join(folder, file)));
  if (weights) return weights;
  throw new InputError(`${folder} has neither ${WEIGHTS.map(({ file }) => file).join(" nor ")}.`);
}

async function digestOf(file: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file)) hash.update(chunk as Buffer);
  return hash.digest("hex").slice(0, DIGEST_LENGTH);
}

/** Returns the model's folder. What an earlier run fetched is not fetched again. */
async function download(home: string, name: string): Promise<string> {
  const { env, AutoConfig, AutoTokenizer, AutoModelForSequenceClassification } = loadRuntime(home);
  env.remoteHost = process.env.HF_ENDPOINT || env.remoteHost;
  const options = { cache_dir: path.join(home, "models"), session_options: ONE_THREAD };
  const fetchWeights = (dtype: string) =>
    AutoModelForSequenceClassification.from_pretrained(name, { ...options, dtype });
  try {
    entailmentOutput(name, await AutoConfig.from_pretrained(name, options));
    await AutoTokenizer.from_pretrained(name, options);
    const classifier = await fetchWeights("q8").catch(() => fetchWeights("fp32"));
    await classifier.dispose();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${name} is no folder here, and could not be downloaded (${causeOf(error)}). Name a model that has ONNX weights, or a folder that holds one.`,
    );
  }
  return path.join(options.cache_dir, name);
}

/** A model that loads may still have its labels mixed up, or weights that were badly converted. */
async function tryOut(setting: EntailmentSetting): Promise<void> {
  const model = await loadModel(setting);
  const premise = "The ferry leaves the north pier every hour.";
  const follows = await model.entails(premise, "A ferry leaves every hour.");
  const contradicts = await model.entails(premise, "The ferry never leaves.");
  await model.dispose();
  if (follows > 0.5 && contradicts < 0.5) return;
  throw new InputError(
    `${setting.name} cannot tell a plain consequence from a contradiction, so it was not turned on.`,
  );
}

/** `model` is a folder, or else a name on Hugging Face. The setting changes only once it has run. */
export async function turnOn(
  home: string,
  model: string,
  say: (progress: string) => void,
): Promise<EntailmentSetting> {
  const isFolder = statSync(model, { throwIfNoEntry: false })?.isDirectory() ?? false;
  if (isFolder) weightsIn(path.resolve(model));
  else if (!HUB_NAME.test(model)) {
    throw new InputError(
      `${model} is neither a folder nor a model's name, such as ${DEFAULT_MODEL}.`,
    );
  }
  if (!isRuntimeInstalled(home)) {
    say(`Installing ${RUNTIME.name} ${RUNTIME.version} in ${home}`);
    installRuntime(home);
  }
  say(`${isFolder ? "Loading" : "Downloading"} ${model}`);
  const folder = isFolder ? path.resolve(model) : await download(home, model);
  const { precision, file } = weightsIn(folder);
  const name = isFolder ? path.basename(folder) : model;
  const setting = {
    home,
    name,
    folder,
    precision,
    digest: await digestOf(path.join(folder, file)),
  };
  await tryOut(setting);
  await writeSetting(setting);
  return setting;
}
