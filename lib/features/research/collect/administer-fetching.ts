import { z } from "zod";
import { requireAdministrator } from "@/lib/features/people/account";
import { accountIdOf, type Caller } from "@/lib/features/people/caller";
import { database } from "@/lib/platform/database/client";
import { log } from "@/lib/platform/log";
import { validated } from "@/lib/platform/refusal";
import { isInputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";
import { fetchPage } from "@/lib/web/fetch-page";
import { searchSearxng } from "@/lib/web/search/searxng";
import {
  fetchSettings,
  fetchSettingsFromEnvironment,
  fetchSettingsSchema,
  storeFetchSettings,
  type FetchSettings,
} from "./fetch-settings";
import { webAddress } from "./page-choice";

export interface ShownFetchSettings extends FetchSettings {
  isFromEnvironment: Record<keyof FetchSettings, boolean>;
}

export async function getFetchSettings(
  caller: Caller,
  _input: object,
): Promise<ShownFetchSettings> {
  await requireAdministrator(database(), caller);
  const fixed = fetchSettingsFromEnvironment();
  return {
    ...(await fetchSettings(database())),
    isFromEnvironment: {
      allowedHosts: fixed.allowedHosts !== undefined,
      searchAddress: fixed.searchAddress !== undefined,
    },
  };
}

export async function saveFetchSettings(
  caller: Caller,
  input: z.input<typeof fetchSettingsSchema>,
): Promise<void> {
  await requireAdministrator(database(), caller);
  const settings = validated(fetchSettingsSchema, input);
  await storeFetchSettings(database(), settings);
  log.info({ by: accountIdOf(caller), ...settings }, "The settings for fetching were changed");
}

const searchTest = z.object({ searchAddress: webAddress });

/** Tries the address that the form holds, saved or not. */
export async function testSearchService(
  caller: Caller,
  input: z.input<typeof searchTest>,
): Promise<{ works: boolean; message: string }> {
  await requireAdministrator(database(), caller);
  const instance = new URL(validated(searchTest, input).searchAddress);
  try {
    const { length } = await searchSearxng(fetchPage, instance, "encyclopedia");
    return { works: true, message: `It answered a search with ${plural(length, "result")}.` };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { works: false, message: error.message };
  }
}
