import { gunzipSync } from "node:zlib";
import { parsePage } from "@/lib/documents/html/parse";
import { childrenNamed, parseXml, type XmlNode } from "@/lib/documents/office/xml";
import { decodeText } from "@/lib/text/decode";
import { addressFrom } from "./addresses";
import { FetchError } from "./fetch-error";
import { FETCH_LIMITS } from "./fetch-page";

/** Links are found on the server's own thread, so only this much of a page is searched. */
const SEARCHED_BYTES = 2_000_000;

const saysNoFollow = (words = ""): boolean => /\b(?:nofollow|none)\b/i.test(words);

/** Where a page links to, in its order, leaving out what it asks robots not to follow. */
export function linksIn(html: Uint8Array, pageUrl: URL): URL[] {
  const hrefs: string[] = [];
  const bases: string[] = [];
  const robotRules: string[] = [];
  const ignore = (): void => undefined;
  parsePage(new TextDecoder().decode(html.subarray(0, SEARCHED_BYTES)), {
    open({ name, attributes: { href, rel, content = "", name: field } }) {
      if (name === "meta" && field?.toLowerCase() === "robots") robotRules.push(content);
      if (href === undefined) return;
      if (name === "base") bases.push(href);
      if ((name === "a" || name === "area") && !saysNoFollow(rel)) hrefs.push(href);
    },
    close: ignore,
    text: ignore,
    comment: ignore,
  });
  if (robotRules.some(saysNoFollow)) return [];
  const base = addressFrom(bases[0] ?? "", pageUrl) ?? pageUrl;
  return hrefs.flatMap((href) => addressFrom(href, base) ?? []);
}

export interface Sitemap {
  pages: URL[];
  /** An index lists other sitemaps. */
  sitemaps: URL[];
}

function parseSitemap(bytes: Uint8Array): Sitemap | null {
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const plain = isGzip ? gunzipSync(bytes, { maxOutputLength: FETCH_LIMITS.maxBytes }) : bytes;
  const text = decodeText(plain).trim();
  if (/^https?:/i.test(text)) {
    return { pages: text.split(/\s+/).flatMap((line) => addressFrom(line) ?? []), sitemaps: [] };
  }
  const root = parseXml(text);
  if (root.name !== "urlset" && root.name !== "sitemapindex") return null;
  const placeOf = (entry: XmlNode): URL[] =>
    childrenNamed(entry, "loc").flatMap((place) => addressFrom(place.text.trim()) ?? []);
  return {
    pages: childrenNamed(root, "url").flatMap(placeOf),
    sitemaps: childrenNamed(root, "sitemap").flatMap(placeOf),
  };
}

/** XML or plain text, gzipped or not. */
export function readSitemap(bytes: Uint8Array): Sitemap {
  try {
    const sitemap = parseSitemap(bytes);
    if (sitemap) return sitemap;
  } catch {
    // Damaged, too large, or a page that stands in for every missing file: all the same to a crawl.
  }
  throw new FetchError("It is not a sitemap that can be read.");
}
