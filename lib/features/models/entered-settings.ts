import { z } from "zod";
import { modelSettingsSchema, type ModelSettings } from "@/lib/models/settings";
import type { Transaction } from "@/lib/platform/database/client";
import { Refusal } from "@/lib/platform/refusal";
import { MODEL_FIELD_NAMES } from "./field-names";
import { storedSettings, withKey } from "./stored-settings";

export const settingsForm = z.object({
  /** As typed. An empty one takes its default. */
  fields: z.record(z.string().max(40), z.string().max(2000)),
  /** The browser never has the saved key, so it can only ask for that to be used. */
  keepsKey: z.boolean().default(false),
});

export type SettingsForm = z.input<typeof settingsForm>;

function parse(given: Record<string, string | undefined>): ModelSettings {
  const result = modelSettingsSchema.safeParse(given);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => {
    return `“${MODEL_FIELD_NAMES[path[0] as keyof ModelSettings]}” ${message}.`;
  });
  throw new Refusal("invalid", faults.join(" "));
}

export async function enteredSettings(
  db: Transaction,
  { fields, keepsKey }: z.output<typeof settingsForm>,
): Promise<ModelSettings> {
  const given = Object.fromEntries(Object.entries(fields).filter(([, text]) => text.trim() !== ""));
  const stored = await storedSettings(db);
  if (!keepsKey || given.key !== undefined || !stored?.sealedKey) return parse(given);

  const settings = parse({ ...given, key: withKey(stored).key });
  if (new URL(settings.url).origin !== new URL(stored.url).origin) {
    throw new Refusal(
      "invalid",
      "The saved key is for another server, and is not sent to this one. Enter this server’s key, or choose to use none.",
    );
  }
  return settings;
}
