import { Model } from "@/lib/models/model";
import { describeDestination, settingsFromEnvironment } from "@/lib/models/settings";
import type { Transaction } from "@/lib/platform/database/client";
import { storedSettings, withKey } from "./stored-settings";

/** What anyone may know of the model. */
export interface ModelDescription {
  name: string;
  /** Completes "Text is sent to". */
  destination: string;
  /** The budget of one run. */
  maxCalls: number;
}

export const NO_MODEL = "This needs a language model. An administrator can set one up.";

/** Next's bundles each have their own modules, and all must share one cap on concurrent calls. */
const shared = globalThis as { quotegateModel?: { settings: string; model: Model } };

/** Null while none is set up. The environment outranks the settings page. */
export async function describeModel(db: Transaction): Promise<ModelDescription | null> {
  const settings = settingsFromEnvironment() ?? (await storedSettings(db));
  if (settings === null) return null;
  const { model: name, maxCalls } = settings;
  return { name, maxCalls, destination: describeDestination(settings) };
}

export async function currentModel(db: Transaction): Promise<Model | null> {
  const stored = await storedSettings(db);
  const settings = settingsFromEnvironment() ?? (stored && withKey(stored));
  if (settings === null) return null;
  const asText = JSON.stringify(settings);
  if (shared.quotegateModel?.settings !== asText) {
    shared.quotegateModel = { settings: asText, model: new Model(settings) };
  }
  return shared.quotegateModel.model;
}
