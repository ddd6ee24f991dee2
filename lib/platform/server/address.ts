import { once } from "node:events";
import { createServer, isIPv4, isIPv6, type AddressInfo } from "node:net";
import type { Config } from "@/lib/platform/config";
import { codeOf, messageOf } from "@/lib/platform/errors";
import { InputError } from "@/lib/text/input-error";

type Address = Pick<Config, "host" | "port">;

/** These mean "every address of this machine", and a browser cannot open them. */
const LOOPBACK_FOR_WILDCARD: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

function isLoopback(host: string): boolean {
  return host === "localhost" || host === "::1" || (isIPv4(host) && host.startsWith("127."));
}

/** Where this machine reaches the server. */
export function localUrl({ host, port }: Address): string {
  const reachable = LOOPBACK_FOR_WILDCARD[host] ?? host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}

/** Whether passwords would cross a network in the clear. */
export function isExposedWithoutTls({
  host,
  publicUrl,
}: Pick<Config, "host" | "publicUrl">): boolean {
  if (publicUrl === undefined) return !isLoopback(host);
  const { protocol, hostname } = new URL(publicUrl);
  if (protocol === "https:") return false;
  return !isLoopback(host) || !isLoopback(hostname.replace(/^\[|\]$/g, ""));
}

function whyNotListening(error: unknown, { host, port }: Address): string {
  switch (codeOf(error)) {
    case "EADDRINUSE":
      return `Port ${port} is in use. Stop what is using it, or choose another with --port.`;
    case "EACCES":
      return `This account may not use port ${port}. Choose one above 1023 with --port.`;
    default:
      return `Cannot listen on ${host} (${messageOf(error)}). Give --host an address of this machine.`;
  }
}

/** Tries the address and lets it go. Returns its port, which for port 0 is one that is free. */
export async function availablePort(address: Address): Promise<number> {
  const trial = createServer();
  try {
    await once(trial.listen({ host: address.host, port: address.port }), "listening");
  } catch (error) {
    throw new InputError(whyNotListening(error, address));
  }
  const { port } = trial.address() as AddressInfo;
  await once(trial.close(), "close");
  return port;
}
