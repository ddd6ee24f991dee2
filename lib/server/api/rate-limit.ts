import { plural } from "@/lib/text/plural";
import { RATE_LIMIT } from "./limits";
import { Problem } from "./problem";
import { countRequest } from "./rate-window";

/** Counts one request, and returns the headers that say how many are left. */
export async function chargeRequest(
  actorId: string,
  now = Date.now(),
): Promise<Record<string, string>> {
  const { requests, seconds } = RATE_LIMIT;
  const { count, resetsAt } = await countRequest(actorId, now, seconds);
  const wait = Math.ceil((resetsAt.getTime() - now) / 1000);
  const headers = {
    "RateLimit-Policy": `"token";q=${requests};w=${seconds}`,
    RateLimit: `"token";r=${Math.max(0, requests - count)};t=${wait}`,
  };
  if (count <= requests) return headers;
  throw new Problem(
    "rate-limited",
    `A token may make ${requests} requests in ${seconds} seconds. Try again in ${plural(wait, "second")}.`,
    { headers: { ...headers, "Retry-After": String(wait) } },
  );
}
