import type { Document } from "@/lib/documents/document";
import { type Citation, findCitations } from "./citations";
import { type Markup, readMarkup } from "./markup";
import { type Role, rolesOf } from "./roles";
import { SourceIds } from "./source-ids";

/** What is where in a chapter. Finding its claims and revising it both start from this. */
export interface Layout {
  document: Document;
  markup: Markup;
  roles: Role[];
  citations: Citation[];
  ids: SourceIds;
}

export function layoutOf(markdown: string, document: Document, knownIds: string[]): Layout {
  const markup = readMarkup(markdown, document);
  const roles = rolesOf(document, markup);
  const ids = new SourceIds(knownIds);
  const citations = findCitations({ document, markup, roles }, ids);
  return { document, markup, roles, citations, ids };
}

/** A reading's offsets count from after the byte-order mark. */
export function withoutByteOrderMark(markdown: string): string {
  return markdown.replace(/^\ufeff/, "");
}
