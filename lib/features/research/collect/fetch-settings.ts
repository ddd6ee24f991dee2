import { z } from "zod";
import type { Transaction } from "@/lib/platform/database/client";
import { readSetting, writeSetting } from "@/lib/platform/settings";
import { InputError, isInputError } from "@/lib/text/input-error";
import { readAddress } from "@/lib/web/addresses";
import { readHost, splitHosts } from "@/lib/web/host-list";
import { hostList, webAddress } from "./page-choice";

const SETTING = "fetching";

export const fetchSettingsSchema = z.object({
  /** They may be fetched although they lead to a private network or to the server itself. */
  allowedHosts: hostList.default([]),
  /** Of a SearXNG instance. */
  searchAddress: webAddress.nullable().default(null),
});

export type FetchSettings = z.output<typeof fetchSettingsSchema>;

function variable<Value>(name: string, read: (text: string) => Value): Value | undefined {
  const text = process.env[name];
  try {
    // Container tools pass an unset variable as an empty one.
    return text ? read(text) : undefined;
  } catch (error) {
    throw isInputError(error) ? new InputError(`${name}: ${error.message}`) : error;
  }
}

export function fetchSettingsFromEnvironment(): Partial<FetchSettings> {
  return {
    allowedHosts: variable("QUOTEGATE_FETCH_ALLOWED_HOSTS", (text) =>
      splitHosts(text).map(readHost),
    ),
    searchAddress: variable("QUOTEGATE_SEARXNG_URL", (text) => readAddress(text).href),
  };
}

/** The environment outranks the administration page, one setting at a time. */
export async function fetchSettings(db: Transaction): Promise<FetchSettings> {
  const fixed = fetchSettingsFromEnvironment();
  const stored = await readSetting<FetchSettings>(db, SETTING);
  return {
    allowedHosts: fixed.allowedHosts ?? stored?.allowedHosts ?? [],
    searchAddress: fixed.searchAddress ?? stored?.searchAddress ?? null,
  };
}

/** In milliseconds. Undefined leaves it at the usual second. */
export function pauseBetweenRequests(): number | undefined {
  return variable("QUOTEGATE_FETCH_PAUSE_MS", (text) => {
    if (!/^\d{1,6}$/.test(text)) throw new InputError("It must be a number of milliseconds.");
    return Number(text);
  });
}

export function storeFetchSettings(db: Transaction, settings: FetchSettings): Promise<void> {
  return writeSetting(db, SETTING, settings);
}
