import { requireAdministrator } from "@/lib/features/people/account";
import { accountIdOf, type Caller } from "@/lib/features/people/caller";
import { Model } from "@/lib/models/model";
import {
  describeDestination,
  settingsFromEnvironment,
  type ModelSettings,
} from "@/lib/models/settings";
import { tryModel } from "@/lib/models/try-model";
import { database } from "@/lib/platform/database/client";
import { log } from "@/lib/platform/log";
import { Refusal, validated } from "@/lib/platform/refusal";
import { enteredSettings, settingsForm, type SettingsForm } from "./entered-settings";
import { storedSettings, storeSettings } from "./stored-settings";

/** Long enough for a local server to load its model, and short enough to wait for. */
const TEST_SECONDS = 90;

export interface ShownModelSettings {
  settings: Omit<ModelSettings, "key">;
  hasKey: boolean;
  destination: string;
  isFromEnvironment: boolean;
}

export async function getModelSettings(
  caller: Caller,
  _input: object,
): Promise<{ current: ShownModelSettings | null }> {
  await requireAdministrator(database(), caller);
  const fromEnvironment = settingsFromEnvironment();
  const current = fromEnvironment ?? (await storedSettings(database()));
  if (current === null) return { current };
  const { key, sealedKey, ...settings } = { key: undefined, sealedKey: null, ...current };
  return {
    current: {
      settings,
      hasKey: Boolean(key ?? sealedKey),
      destination: describeDestination(settings),
      isFromEnvironment: fromEnvironment !== null,
    },
  };
}

async function requireEditable(caller: Caller): Promise<void> {
  await requireAdministrator(database(), caller);
  if (settingsFromEnvironment() !== null) {
    throw new Refusal("conflict", "The server’s environment sets the model. Change it there.");
  }
}

export async function saveModelSettings(caller: Caller, input: SettingsForm): Promise<void> {
  await requireEditable(caller);
  const settings = await enteredSettings(database(), validated(settingsForm, input));
  await storeSettings(database(), settings);
  log.info(
    { by: accountIdOf(caller), destination: describeDestination(settings) },
    "The model was set",
  );
}

export async function removeModelSettings(caller: Caller, _input: object): Promise<void> {
  await requireEditable(caller);
  await storeSettings(database(), null);
  log.info({ by: accountIdOf(caller) }, "The model was removed");
}

/** Tries what the form holds, saved or not, unless the environment has the say. */
export async function testModelSettings(
  caller: Caller,
  input: SettingsForm,
): Promise<{ works: boolean; message: string }> {
  await requireAdministrator(database(), caller);
  const settings =
    settingsFromEnvironment() ??
    (await enteredSettings(database(), validated(settingsForm, input)));
  const signal = AbortSignal.timeout(TEST_SECONDS * 1000);
  // Someone is waiting, so a server that is down is tried again at once and not after a pause.
  const model = new Model(settings, () => Promise.resolve());
  try {
    return await tryModel(model, { signal });
  } catch (error) {
    if (!signal.aborted) throw error;
    return { works: false, message: `The server gave no answer in ${TEST_SECONDS} seconds.` };
  }
}
