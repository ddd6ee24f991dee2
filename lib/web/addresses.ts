// The browser imports this file too.
import { InputError } from "@/lib/text/input-error";

const LONGEST_ADDRESS = 2000;

/** "example.org:8080/a" opens with a host and a port, though it looks like a scheme. */
const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i;
/** What mail programs, spreadsheets and lists put round an address. */
const WRAPPING = /^(?:[-*•]\s+|\d+[.)]\s+)?[<"'“]?|[>"”]?[,;]?$/g;
/** They say where a visitor came from, and never change the page. */
const TRACKING = /^(?:utm_\w+|gclid|fbclid|msclkid|mc_[ce]id)(?:=|$)/i;

/** Why an address could not be fetched wherever it led, or null. */
export function faultOfAddress(url: URL): string | null {
  if (url.protocol !== "http:" && url.protocol !== "https:") {
    return "Only addresses that start with http:// or https:// can be fetched.";
  }
  if (url.username !== "" || url.password !== "") {
    return "An address may not hold a name or password, since the whole project would see it. Save the page and upload it.";
  }
  return url.href.length > LONGEST_ADDRESS ? "The address is over 2,000 characters long." : null;
}

/** One spelling for each page, so that it is fetched once and its versions stay together. */
export function withoutExtras(url: URL): URL {
  const plain = new URL(url);
  plain.hash = "";
  // Not through searchParams, which would spell the other parameters anew.
  const parameters = plain.search.slice(1).split("&");
  plain.search = parameters.filter((parameter) => !TRACKING.test(parameter)).join("&");
  return plain;
}

/** An address that a page, a sitemap or a search gave. Null unless it could be fetched. */
export function addressFrom(written: string, base?: URL): URL | null {
  if (!URL.canParse(written, base)) return null;
  const url = new URL(written, base);
  return faultOfAddress(url) === null ? withoutExtras(url) : null;
}

/** An address as a person types or pastes it. With no scheme it is taken as https. */
export function readAddress(typed: string): URL {
  const bare = typed
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(WRAPPING, "");
  if (bare === "") throw new InputError("Give an address.");
  const written = SCHEME.test(bare) ? bare : `https://${bare}`;
  const shown = `“${bare.length > 60 ? `${bare.slice(0, 60)}…` : bare}”`;
  const isBareWord = !SCHEME.test(bare) && !/^[^/]*[.:]/.test(bare);
  // Browsers differ on whether a host may hold a space.
  const hasSpacedHost = /^[^/]*\/\/[^/]*\s/.test(written);
  if (!URL.canParse(written) || isBareWord || hasSpacedHost) {
    throw new InputError(`${shown} is not a web address. Copy it from your browser’s address bar.`);
  }
  const url = new URL(written);
  const fault = faultOfAddress(url);
  if (fault === null) return withoutExtras(url);
  throw new InputError(url.password === "" ? `${shown}: ${fault}` : fault);
}

/** One a line, or several on a line when each has its scheme. */
export function splitAddresses(text: string): string[] {
  return text
    .split(/[\r\n]+|(?<=\S{8})[ \t]+(?=[<"]?https?:\/\/)/i)
    .map((line) => line.trim())
    .filter((line) => line !== "");
}

/** With or without "www", and over http or https. */
export function isSameSite(one: URL, other: URL): boolean {
  const siteOf = ({ host }: URL): string => host.replace(/^www\./, "");
  return siteOf(one) === siteOf(other);
}

/** Sites link to one page with and without a last slash or "index.html". */
export function placeOnSite({ pathname, search }: URL): string {
  return pathname.replace(/\/(?:index\.html?)?$/, "") + search;
}

export function isSamePage(one: URL, other: URL): boolean {
  return isSameSite(one, other) && placeOnSite(one) === placeOnSite(other);
}
