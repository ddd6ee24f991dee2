// The only file that opens a connection to a site.
import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { isIP, type LookupFunction } from "node:net";
import { Agent, fetch, type Response } from "undici";
import { sizeInWords } from "@/lib/formats/intake/limits";
import { ipIn, refusalOfHost } from "./address-rule";
import { faultOfAddress } from "./addresses";
import { errorOfStatus, FetchError, SAVE_IT } from "./fetch-error";
import { isListed } from "./host-list";

/** The name that a site's robots.txt knows us by. */
export const ROBOT_NAME = "Quotegate";

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const HEADERS = {
  "user-agent": `Mozilla/5.0 (compatible; ${ROBOT_NAME})`,
  accept: "text/html,application/xhtml+xml,application/pdf,*/*;q=0.8",
};

export type Resolver = (hostname: string) => Promise<string[]>;

export interface RequestRules {
  /** Hosts that may lead anywhere, as `readHost` gives them. */
  allowedHosts: readonly string[];
  /** Counted after decompression. */
  maxBytes: number;
  resolve?: Resolver;
}

export type Answer = { location: string } | { headers: Response["headers"]; bytes: Uint8Array };

const resolveBySystem: Resolver = async (hostname) => {
  const found = await lookup(hostname, { all: true });
  return found.map(({ address }) => address);
};

/** The system's resolver cannot be interrupted, only left behind. */
async function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  const aborted = once(signal, "abort").then(() => Promise.reject(new Error("Aborted.")));
  return Promise.race([work, aborted]);
}

async function checkedIps(url: URL, rules: RequestRules, signal: AbortSignal): Promise<string[]> {
  const fault = faultOfAddress(url);
  if (fault !== null) throw new FetchError(fault);

  const { resolve = resolveBySystem, allowedHosts } = rules;
  const literal = ipIn(url);
  const ips = literal === null ? await unlessAborted(resolve(url.hostname), signal) : [literal];
  const refusal = isListed(url, allowedHosts) ? null : refusalOfHost(url.host, ips);
  if (refusal !== null) throw new FetchError(refusal);
  return ips;
}

/** Answers in the resolver's place, so that a name cannot lead elsewhere once it has been checked. */
function pinnedTo(ips: string[]): LookupFunction {
  const addresses = ips.map((address): LookupAddress => ({ address, family: isIP(address) }));
  const [first] = addresses;
  return (_hostname, { all }, answer) => {
    if (!first) answer(Object.assign(new Error("No address."), { code: "ENOTFOUND" }), "");
    else if (all) answer(null, addresses);
    else answer(null, first.address, first.family);
  };
}

async function readAtMost(response: Response, maxBytes: number): Promise<Uint8Array> {
  const tooLarge = new FetchError(`It is larger than ${sizeInWords(maxBytes)}. ${SAVE_IT}`);
  if (Number(response.headers.get("content-length")) > maxBytes) throw tooLarge;

  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return new Uint8Array(Buffer.concat(chunks));
}

/** One GET, to an address that has just passed the rule. It follows no redirect. */
export async function request(url: URL, rules: RequestRules, signal: AbortSignal): Promise<Answer> {
  signal.throwIfAborted();
  const ips = await checkedIps(url, rules, signal);
  // An agent of its own, so that no connection outlives the check that allowed it.
  const dispatcher = new Agent({ connect: { lookup: pinnedTo(ips) } });
  try {
    const response = await fetch(url, { dispatcher, signal, headers: HEADERS, redirect: "manual" });
    const { status, headers } = response;
    const location = headers.get("location");
    if (REDIRECTS.has(status) && location !== null) {
      // Headers are read as Latin-1, but sites write this one in UTF-8.
      return { location: Buffer.from(location, "latin1").toString() };
    }
    if (!response.ok) throw errorOfStatus(status);
    return { headers, bytes: await readAtMost(response, rules.maxBytes) };
  } finally {
    await dispatcher.destroy();
  }
}
