import { config } from "@/lib/platform/config";
import { Refusal } from "@/lib/platform/refusal";
import { headerOf, type Incoming } from "./incoming";

function isOurs(origin: string, request: Incoming): boolean {
  // Where a browser says how the two sites relate, that holds whatever a proxy did to the host.
  const relation = headerOf(request, "sec-fetch-site");
  if (relation !== null) return relation === "same-origin";

  // Browsers leave that header out over plain HTTP, except on loopback.
  if (origin === config().publicUrl) return true;
  if (!URL.canParse(origin)) return false;
  // Another site's page cannot add a forwarding header: that takes a preflight, which we never pass.
  const forwardedHost = headerOf(request, "x-forwarded-host")?.split(",")[0]?.trim();
  return [headerOf(request, "host"), forwardedHost].includes(new URL(origin).host);
}

/** Refuses a write that one of our own pages did not send. Another port is another site. */
export function requireSameOrigin(request: Incoming): void {
  const origin = headerOf(request, "origin");
  if (origin !== null && isOurs(origin, request)) return;
  throw new Refusal("forbidden", "This request did not come from a page of this Quotegate.");
}
