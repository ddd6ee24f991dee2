import type { Document } from "@/lib/documents/document";
import { maskEmphasis } from "@/lib/text/emphasis";
import { makeSearchable, type SearchableText } from "@/lib/text/search";

export interface SourceIndex {
  document: Document;
  /** The folded text and its index, built on first use and kept. */
  searchable: (caseCounts: boolean) => SearchableText;
}

export function indexSource(document: Document): SourceIndex {
  // Plain text keeps its _emphasis_ marks on show, but a quote need not copy them.
  const text = document.format === "text" ? maskEmphasis(document.text) : document.text;
  const built = new Map<boolean, SearchableText>();
  const searchable = (caseCounts: boolean): SearchableText => {
    const source = built.get(caseCounts) ?? makeSearchable(text, !caseCounts);
    built.set(caseCounts, source);
    return source;
  };
  return { document, searchable };
}
