import { passageText } from "@/lib/checks/quote/passage-text";
import { indexSource, type SourceIndex } from "@/lib/checks/quote/source-index";
import type { Document } from "@/lib/documents/document";
import type { Span } from "@/lib/text/span";
import type { Passage } from "./candidate";

export interface PageInput {
  id: string;
  document: Document;
  /** These stand in for what the file says of itself. */
  title?: string | null;
  url?: string | null;
  /** When it was fetched or uploaded, as ISO 8601. */
  retrievedAt?: string | null;
}

export interface Page extends Required<PageInput> {
  index: SourceIndex;
}

export type Ownership = "own" | "third-party" | "unknown";

export function openPage({ id, document, title, url, retrievedAt = null }: PageInput): Page {
  const { metadata } = document;
  return {
    id,
    document,
    title: title ?? metadata.title ?? null,
    url: url ?? metadata.url ?? null,
    retrievedAt,
    index: indexSource(document),
  };
}

export function passageAt({ index }: Page, span: Span): Passage {
  return { text: passageText(index.searchable(false), span), span };
}

function hostOf(address: string): string | null {
  const url = address.includes("://") ? address : `https://${address}`;
  return URL.canParse(url) ? new URL(url).hostname.replace(/^www\./, "") : null;
}

export function ownershipOf({ url }: Page, ownSites: readonly string[]): Ownership {
  const host = url === null ? null : hostOf(url);
  if (host === null || ownSites.length === 0) return "unknown";
  const isOwn = ownSites.map(hostOf).some((own) => host === own || host.endsWith(`.${own}`));
  return isOwn ? "own" : "third-party";
}
