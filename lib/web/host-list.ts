// The browser imports this file too.
import { InputError } from "@/lib/text/input-error";

const ENTRY = /^(?<wildcard>\*\.)?(?<name>\[[\da-f:.]+\]|[^\s:/@*[\]]+)(?::(?<port>\d{1,5}))?$/i;
const DEFAULT_PORTS: Partial<Record<string, string>> = { "http:": "80", "https:": "443" };

function nameOf({ hostname }: URL): string {
  return hostname.replace(/\.$/, "");
}

/** "wiki.example.org", "wiki.example.org:8443" or "*.example.org", also from a pasted address. */
export function readHost(typed: string): string {
  const trimmed = typed.trim();
  const bare = trimmed.replace(/^https?:\/\/([^/?#]*).*$/i, "$1").replace(/\/$/, "");
  const { wildcard = "", name = "", port } = ENTRY.exec(bare)?.groups ?? {};
  if (name === "" || !URL.canParse(`http://${name}:${port ?? ""}`)) {
    throw new InputError(`“${trimmed}” is not a host. Write it like wiki.example.org.`);
  }
  const host = wildcard + nameOf(new URL(`http://${name}`));
  return port === undefined ? host : `${host}:${Number(port)}`;
}

export function splitHosts(text: string): string[] {
  return text.split(/[\s,;]+/).filter((host) => host !== "");
}

/** The entry that names this address's host and port and nothing else. */
export function exactHostOf(url: URL): string {
  return `${nameOf(url)}:${url.port || (DEFAULT_PORTS[url.protocol] ?? "")}`;
}

/** `hosts` are as `readHost` gives them. One with no port stands for every port. */
export function isListed(url: URL, hosts: readonly string[]): boolean {
  const spellings = [nameOf(url), exactHostOf(url)];
  return hosts.some((host) =>
    host.startsWith("*.")
      ? spellings.some((spelling) => spelling.endsWith(host.slice(1)))
      : spellings.includes(host),
  );
}

/** Blocking errs wide where allowing errs narrow: a site is blocked with all its subdomains. */
export function isBlocked(url: URL, hosts: readonly string[]): boolean {
  const sites = hosts.map((host) => host.replace(/^(?:\*|www)\./, ""));
  return isListed(url, [...sites, ...sites.map((site) => `*.${site}`)]);
}
