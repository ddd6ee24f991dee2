import { plural } from "@/lib/text/plural";
import { withoutExtras } from "./addresses";
import { errorOfConnection, FetchError } from "./fetch-error";
import { request, type Answer, type RequestRules } from "./request";

export const FETCH_LIMITS = { maxBytes: 25 * 1024 * 1024, timeoutMs: 60_000, redirects: 8 };

export interface FetchOptions extends Partial<RequestRules> {
  /** For the name, the connection and the body, over all redirects together. */
  timeoutMs?: number;
  /** Cancels the fetch, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called before each request, off the clock. It may wait, or throw a FetchError. */
  beforeRequest?: (url: URL) => Promise<void>;
}

export interface FetchedPage {
  /** Where the bytes came from, after any redirects. */
  url: URL;
  fetchedAt: Date;
  contentType: string;
  contentDisposition: string;
  bytes: Uint8Array;
}

async function requestWithin(url: URL, options: FetchOptions, ms: number): Promise<Answer> {
  const { allowedHosts = [], maxBytes = FETCH_LIMITS.maxBytes, resolve, signal } = options;
  const timeout = AbortSignal.timeout(Math.max(0, Math.ceil(ms)));
  try {
    const either = signal ? AbortSignal.any([signal, timeout]) : timeout;
    return await request(url, { allowedHosts, maxBytes, resolve }, either);
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof FetchError) throw error;
    if (!timeout.aborted) throw errorOfConnection(error, url);
    const seconds = Math.ceil((options.timeoutMs ?? FETCH_LIMITS.timeoutMs) / 1000);
    throw new FetchError(`It did not arrive within ${plural(seconds, "second")}.`);
  }
}

/** Every redirect is checked as if it had been typed. Whatever goes wrong is a FetchError. */
export async function fetchPage(address: URL, options: FetchOptions = {}): Promise<FetchedPage> {
  let url = address;
  let msLeft = options.timeoutMs ?? FETCH_LIMITS.timeoutMs;
  for (let redirects = 0; redirects <= FETCH_LIMITS.redirects; redirects += 1) {
    await options.beforeRequest?.(url);
    const started = performance.now();
    const answer = await requestWithin(url, options, msLeft);
    msLeft -= performance.now() - started;

    if ("bytes" in answer) {
      return {
        url: withoutExtras(url),
        fetchedAt: new Date(),
        contentType: answer.headers.get("content-type") ?? "",
        contentDisposition: answer.headers.get("content-disposition") ?? "",
        bytes: answer.bytes,
      };
    }
    if (!URL.canParse(answer.location, url)) {
      throw new FetchError("The site redirects to something that is not an address.");
    }
    url = new URL(answer.location, url);
  }
  throw new FetchError("The site keeps redirecting, as sites do that want cookies or a sign-in.");
}
