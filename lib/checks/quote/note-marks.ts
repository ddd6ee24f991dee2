// A PDF's reading leaves out the marks of footnotes, but a quote may have copied one: "fell.12 The".
import type { Document } from "@/lib/documents/document";
import { foldText } from "@/lib/text/fold";
import { findPhrase, type SearchableText } from "@/lib/text/search";
import type { Span } from "@/lib/text/span";

/** Only straight after a word or its punctuation: "killed 12 people" is never a footnote's mark. */
const COPIED_MARK =
  /(?<=[\p{L}.,;:!?)"'”’。、])(?<!\d[.,:])(?:\d{1,3}(?:[,–-]\d{1,3})*(?!\d)|[*†‡]+)|[⁰¹²³⁴-⁹]+/gu;
const MOST_OCCURRENCES = 20;

/** Where the quote is, if each mark in it is one that the source prints at that very place. */
export function findWithNoteMarks(
  document: Document,
  source: SearchableText,
  quote: string,
): Span[] {
  const { noteMarks } = document;
  if (!noteMarks) return [];
  const bare = quote.replace(COPIED_MARK, "");
  if (bare === quote) return [];
  return findPhrase(source, bare, { limit: MOST_OCCURRENCES }).filter(([start, end]) => {
    let printed = "";
    for (let at = start; at < end; at++)
      printed += document.text.charAt(at) + (noteMarks[at + 1] ?? "");
    const withoutLast = printed.slice(0, printed.length - (noteMarks[end]?.length ?? 0));
    return [printed, withoutLast].some((text) => skeleton(text) === skeleton(quote));
  });
}

/** The words have been matched already, so only the places of the marks are left to compare. */
function skeleton(text: string): string {
  return foldText(text.normalize("NFKC"), true).replace(/[ -]/g, "");
}
