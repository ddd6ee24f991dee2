import ipaddr from "ipaddr.js";

/** Only "public" may be fetched without an administrator's leave. */
export type Reach = "public" | "loopback" | "private" | "link-local" | "reserved";

const REACH_OF_RANGE: Partial<Record<string, Reach>> = {
  unicast: "public",
  loopback: "loopback",
  // Connecting to 0.0.0.0 or :: reaches this machine.
  unspecified: "loopback",
  private: "private",
  uniqueLocal: "private",
  carrierGradeNat: "private",
  deprecatedSiteLocal: "private",
  linkLocal: "link-local",
};

/** All the IPv6 that is routed on the internet. */
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR("2000::/3");
/** How a network with IPv6 alone reaches IPv4 sites. */
const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");
/** Azure serves each machine its own settings here, from a public range. */
const AZURE_HOST = "168.63.129.16";

function reachOfIpv4(ip: ipaddr.IPv4): Reach {
  if (ip.toString() === AZURE_HOST) return "link-local";
  return REACH_OF_RANGE[ip.range()] ?? "reserved";
}

function reachOfIpv6(ip: ipaddr.IPv6): Reach {
  if (ip.isIPv4MappedAddress() || ip.match(NAT64)) {
    return reachOfIpv4(new ipaddr.IPv4(ip.toByteArray().slice(-4)));
  }
  const reach = REACH_OF_RANGE[ip.range()] ?? "reserved";
  return reach === "public" && !ip.match(GLOBAL_UNICAST) ? "reserved" : reach;
}

/** Where an IP address leads, however it is spelt. What cannot be read is never public. */
export function reachOf(ip: string): Reach {
  if (!ipaddr.isValid(ip)) return "reserved";
  const parsed = ipaddr.parse(ip);
  return parsed instanceof ipaddr.IPv4 ? reachOfIpv4(parsed) : reachOfIpv6(parsed);
}

/** The IP address that stands for the host, if one does. `URL` has already undone odd spellings. */
export function ipIn({ hostname }: URL): string | null {
  const bare = hostname.replace(/^\[|\]$/g, "");
  return ipaddr.isValid(bare) ? bare : null;
}

const PLACES: Record<Exclude<Reach, "public">, string> = {
  loopback: "the server itself",
  private: "a private network",
  "link-local": "the server’s own network",
  reserved: "an address that is not on the internet",
};

/**
 * Why a host with these IP addresses may not be fetched, or null. One bad address among good ones
 * is enough, since a connection may fall back on any of them.
 */
export function refusalOfHost(host: string, ips: readonly string[]): string | null {
  const reach = ips.map(reachOf).find((one) => one !== "public");
  if (reach === undefined) return null;
  return `${host} leads to ${PLACES[reach]}, so it was not fetched. An administrator can allow this host.`;
}
