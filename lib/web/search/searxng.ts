import { z } from "zod";
import { squeezeSpaces } from "@/lib/text/words";
import { addressFrom } from "../addresses";
import { FetchError } from "../fetch-error";
import type { FetchedPage, FetchOptions } from "../fetch-page";
import { exactHostOf } from "../host-list";
import type { Lead } from "../journal";

const RESULTS_A_SEARCH = 10;
const LONGEST_TEXT = 200;
const LIMITS = { maxBytes: 2 * 1024 * 1024, timeoutMs: 30_000 };

const text = z.string().catch("");
const answerSchema = z.object({
  results: z.array(z.object({ url: text, title: text, content: text })),
  unresponsive_engines: z.array(z.unknown()).catch([]),
});

type Fetch = (url: URL, options: FetchOptions) => Promise<FetchedPage>;

/** The address may be the instance's home or its search page, and may lie under a path. */
function addressOfSearch(instance: URL, query: string): URL {
  const url = new URL(instance);
  url.pathname = url.pathname.replace(/(?:\/search)?\/*$/, "/search");
  // "!name" and "!!" would have SearXNG redirect to an engine or to the first result.
  url.searchParams.set("q", query.replace(/(?<=^|\s)!+/g, ""));
  url.searchParams.set("format", "json");
  return url;
}

function explained(error: unknown): never {
  if (!(error instanceof FetchError)) throw error;
  throw new FetchError(
    error.status === 403
      ? "The search service refuses to answer in JSON. An administrator must add json to search.formats in its settings.yml."
      : `The search service gave no answer. ${error.message}`,
  );
}

function readAnswer(bytes: Uint8Array): z.output<typeof answerSchema> {
  try {
    return answerSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw new FetchError("What answers at the search service’s address is not SearXNG.");
  }
}

function shortened(words: string): string {
  return Array.from(squeezeSpaces(words)).slice(0, LONGEST_TEXT).join("");
}

/** An administrator chose the instance, so its own host is allowed, for this request alone. */
export async function searchSearxng(fetch: Fetch, instance: URL, query: string): Promise<Lead[]> {
  const options = { ...LIMITS, allowedHosts: [exactHostOf(instance)] };
  const { bytes } = await fetch(addressOfSearch(instance, query), options).catch(explained);
  const { results, unresponsive_engines: silentEngines } = readAnswer(bytes);
  if (results.length === 0 && silentEngines.length > 0) {
    throw new FetchError("Nothing was found, and some of the service’s engines did not answer.");
  }
  const leads = results.flatMap(({ url, title, content }) => {
    const address = addressFrom(url)?.href;
    return address ? [{ address, title: shortened(title), snippet: shortened(content) }] : [];
  });
  return leads.slice(0, RESULTS_A_SEARCH);
}
