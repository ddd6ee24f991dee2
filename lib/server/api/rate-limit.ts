import { LRUCache } from "lru-cache";
import { plural } from "@/lib/text/plural";
import { RATE_LIMIT } from "./limits";
import { Problem } from "./problem";

const MOST_TOKENS_AT_ONCE = 10_000;

interface Window {
  used: number;
  endsAt: number;
}

/**
 * In memory, since a count in the database would turn every read into a write. On globalThis,
 * because each of Next's bundles holds its own copy of this module.
 */
function windows(): LRUCache<string, Window> {
  const shared = globalThis as { quotegateRateWindows?: LRUCache<string, Window> };
  shared.quotegateRateWindows ??= new LRUCache({ max: MOST_TOKENS_AT_ONCE });
  return shared.quotegateRateWindows;
}

/** Counts one request, and returns the headers that say how many are left. */
export function chargeRequest(actorId: string, now = Date.now()): Record<string, string> {
  const { requests, seconds } = RATE_LIMIT;
  const last = windows().get(actorId);
  const window = last && last.endsAt > now ? last : { used: 0, endsAt: now + seconds * 1000 };
  window.used += 1;
  windows().set(actorId, window);

  const wait = Math.ceil((window.endsAt - now) / 1000);
  const headers = {
    "RateLimit-Policy": `"token";q=${requests};w=${seconds}`,
    RateLimit: `"token";r=${Math.max(0, requests - window.used)};t=${wait}`,
  };
  if (window.used <= requests) return headers;
  throw new Problem(
    "rate-limited",
    `A token may make ${requests} requests in ${seconds} seconds. Try again in ${plural(wait, "second")}.`,
    { headers: { ...headers, "Retry-After": String(wait) } },
  );
}
