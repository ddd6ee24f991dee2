import type { ModelSettings } from "@/lib/models/settings";
import type { Transaction } from "@/lib/platform/database/client";
import { seal, unseal } from "@/lib/platform/seal";
import { readSetting, writeSetting } from "@/lib/platform/settings";
import { InputError } from "@/lib/text/input-error";

const SETTING = "model";

export interface StoredSettings extends Omit<ModelSettings, "key"> {
  sealedKey: string | null;
}

/** A key opens only for the server that it was entered for, so no new address can be sent it. */
function purposeOf({ url }: Pick<ModelSettings, "url">): string {
  return `model key for ${new URL(url).origin}`;
}

export function storedSettings(db: Transaction): Promise<StoredSettings | null> {
  return readSetting(db, SETTING);
}

export function storeSettings(db: Transaction, settings: ModelSettings | null): Promise<void> {
  if (settings === null) return writeSetting(db, SETTING, null);
  const { key, ...rest } = settings;
  const sealedKey = key === undefined ? null : seal(purposeOf(settings), key);
  return writeSetting(db, SETTING, { ...rest, sealedKey } satisfies StoredSettings);
}

export function withKey({ sealedKey, ...settings }: StoredSettings): ModelSettings {
  if (sealedKey === null) return settings;
  const key = unseal(purposeOf(settings), sealedKey);
  if (key === null) {
    throw new InputError(
      "The model’s key cannot be read, since the server’s secret has changed. An administrator must enter the key again.",
    );
  }
  return { ...settings, key };
}
