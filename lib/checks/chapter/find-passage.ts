import type { Document } from "@/lib/documents/document";
import { findPhrase, makeSearchable, type SearchableText } from "@/lib/text/search";
import type { Span } from "@/lib/text/span";

const MOST_PLACES = 1000;

const searchables = new WeakMap<Document, SearchableText>();

/** Where these very words stand, typography aside, in reading order. */
export function findPassage(document: Document, passage: string): Span[] {
  const source = searchables.get(document) ?? makeSearchable(document.text, false);
  searchables.set(document, source);
  const asWritten = findPhrase(source, passage, { limit: MOST_PLACES });
  if (asWritten.length > 0 || !/[`|]/.test(passage)) return asWritten;
  // A claim's text marks code and the cells of a table, and the reading does not.
  return findPhrase(source, passage.replace(/`|(?<= )\| /g, ""), { limit: MOST_PLACES });
}
