// transformers.js is half a gigabyte that most installations never use, so it is no dependency of
// ours. It is installed beside the setting, and these types describe the little of it that we call.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { InputError } from "@/lib/text/input-error";

export const RUNTIME = { name: "@huggingface/transformers", version: "4.3.2" };

interface Loader<Loaded> {
  from_pretrained: (nameOrFolder: string, options: object) => Promise<Loaded>;
}

export interface ModelConfig {
  id2label?: Record<string, string>;
}

interface Tokenizer {
  (text: string, options: { text_pair: string }): { input_ids: { size: number } };
}

interface Classifier {
  (inputs: object): Promise<{ logits: { data: ArrayLike<number> } }>;
  dispose: () => Promise<unknown>;
}

export interface Runtime {
  env: { remoteHost: string };
  AutoConfig: Loader<ModelConfig>;
  AutoTokenizer: Loader<Tokenizer>;
  AutoModelForSequenceClassification: Loader<Classifier>;
}

export function isRuntimeInstalled(home: string): boolean {
  const manifest = path.join(home, "node_modules", RUNTIME.name, "package.json");
  // npm writes its list of packages last, so an install that was cut short lacks it.
  if (![manifest, path.join(home, "node_modules", ".package-lock.json")].every(existsSync))
    return false;
  const { version } = JSON.parse(readFileSync(manifest, "utf8")) as { version?: string };
  return version === RUNTIME.version;
}

export function installRuntime(home: string): void {
  const manifest = { private: true, dependencies: { [RUNTIME.name]: RUNTIME.version } };
  mkdirSync(home, { recursive: true });
  writeFileSync(path.join(home, "package.json"), JSON.stringify(manifest, null, 2));
  // The packages' scripts only fetch drivers for graphics cards.
  const { status } = spawnSync("npm install --prefix . --ignore-scripts --no-audit --no-fund", {
    cwd: home,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) {
    throw new InputError(`npm could not install ${RUNTIME.name} in ${home}. Its message is above.`);
  }
}

export function loadRuntime(home: string): Runtime {
  return createRequire(path.join(home, "package.json"))(RUNTIME.name) as Runtime;
}
