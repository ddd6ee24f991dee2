// A stand-in for transformers.js, so that the tests need neither the package nor a model.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { RUNTIME } from "@/lib/models/entailment/runtime";
import { HOME_FOLDER } from "@/lib/models/entailment/setting";

/** Its "model" holds that everything follows, but for a claim with "never" in it. */
const STAND_IN = `
const { readFileSync } = require("node:fs");
const read = (folder, file) => readFileSync(folder + "/" + file, "utf8");
const loader = (load) => ({ from_pretrained: async (folder) => load(folder) });
exports.env = {};
exports.AutoConfig = loader((folder) => JSON.parse(read(folder, "config.json")));
exports.AutoTokenizer = loader(() => (premise, { text_pair: claim }) => ({
  claim,
  input_ids: { size: (premise + " " + claim).split(" ").length },
}));
exports.AutoModelForSequenceClassification = loader((folder) => {
  read(folder, "onnx/model.onnx");
  const classify = async ({ claim, input_ids }) => {
    if (input_ids.size > 512) throw new Error("Too many tokens");
    return { logits: { data: claim.includes("never") ? [20, 0, 0] : [0, 20, 0] } };
  };
  return Object.assign(classify, { dispose: async () => {} });
});`;

function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
}

/** Installs the stand-in into a data folder, and returns the folder of a model for it. */
export function standInModel(
  dataDir: string,
  labels = ["contradiction", "entailment", "neutral"],
): string {
  writeFiles(path.join(dataDir, HOME_FOLDER, "node_modules"), {
    ".package-lock.json": "{}",
    [`${RUNTIME.name}/package.json`]: JSON.stringify(RUNTIME),
    [`${RUNTIME.name}/index.js`]: STAND_IN,
  });
  const folder = path.join(dataDir, "stand-in");
  writeFiles(folder, {
    "config.json": JSON.stringify({ id2label: { ...labels } }),
    "onnx/model.onnx": "weights",
  });
  return folder;
}
