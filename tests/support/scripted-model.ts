import { onTestFinished, vi } from "vitest";
import { Model } from "@/lib/models/model";
import { ModelRun, type RunOptions } from "@/lib/models/run";
import { type ModelSettings, modelSettingsSchema, VARIABLES } from "@/lib/models/settings";
import type { ModelCall } from "@/lib/models/trail";
import { type Script, type ScriptedRequest, startScriptedServer } from "./scripted-server";

export type { Script, ScriptedRequest, Turn } from "./scripted-server";

export const SCRIPTED_KEY = "sk-scripted-0123456789abcdef";

export interface ScriptedModel {
  settings: ModelSettings;
  /** The same settings, for a command. */
  environment: Record<string, string>;
  /** Waits for no time, and notes in `waits` what it was asked to. */
  model: Model;
  waits: number[];
  requests: ScriptedRequest[];
  /** The calls of every run from `startRun`. */
  trail: ModelCall[];
  startRun: (options?: RunOptions) => ModelRun;
}

/** A model's server on loopback, for one test. `settings.provider` picks its protocol. */
export async function scriptedModel(
  script: Script,
  given: Partial<ModelSettings> = {},
): Promise<ScriptedModel> {
  const { url, requests, stop } = await startScriptedServer(script);
  onTestFinished(stop);

  const settings = modelSettingsSchema.parse({
    model: "scripted",
    key: SCRIPTED_KEY,
    url,
    ...given,
  });
  const variables = Object.entries(VARIABLES).map(([field, variable]) => [
    variable,
    String(settings[field as keyof ModelSettings] ?? ""),
  ]);
  const waits: number[] = [];
  const trail: ModelCall[] = [];
  const model = new Model(settings, async (milliseconds) => void waits.push(milliseconds));
  return {
    settings,
    environment: Object.fromEntries(variables),
    model,
    waits,
    requests,
    trail,
    startRun: (options) =>
      new ModelRun(model, { onCall: (call) => void trail.push(call), ...options }),
  };
}

/** Sets the model that commands find, for one test. Null hides any that the developer has set. */
export function configureModel(scripted: ScriptedModel | null): void {
  for (const name of Object.values(VARIABLES)) vi.stubEnv(name, scripted?.environment[name] ?? "");
  onTestFinished(() => void vi.unstubAllEnvs());
}
