// What a whole source holds. Each is worked out when a claim first needs it, and kept with the source.
import { valuesIn } from "@/lib/checks/distillate/numbers";
import { indexSource } from "@/lib/checks/quote/source-index";
import { passageIndexOf } from "@/lib/checks/support/passage-index";
import { termsOf } from "@/lib/checks/support/terms";
import type { Document } from "@/lib/documents/document";
import { hasText } from "@/lib/documents/pages";

function kept<Fact>(work: (document: Document) => Fact): (document: Document) => Fact {
  const facts = new WeakMap<Document, Fact>();
  return (document) => {
    const fact = facts.get(document) ?? work(document);
    facts.set(document, fact);
    return fact;
  };
}

/** A claim may fairly name its source's author and year. */
function detailsOf({ metadata }: Document): string {
  return [metadata.title, metadata.author, metadata.date].join("; ");
}

const detailTermsOf = kept((document) => new Set(termsOf(detailsOf(document))));

export const valuesOf = kept((document) => valuesIn(`${detailsOf(document)}; ${document.text}`));

export const quoteIndexOf = kept(indexSource);

/** The first letters of its capitalised words, which spell the short forms of its names. */
export const initialsOf = kept(({ text }) =>
  text.replace(
    /\b(?:of|and|for|the)\b|(\p{Lu})[\p{L}'’]*|(\p{L}+|[.,;:])|[^]/gu,
    (_, capital?: string, other?: string) => capital ?? (other ? " " : ""),
  ),
);

/** False if a page is only a picture, where the missing words may be. */
export const isWhollyRead = kept(
  ({ text, pages }) => text !== "" && pages.every((page) => hasText(text, page)),
);

export function hasTerm(document: Document, term: string): boolean {
  return passageIndexOf(document).positions.has(term) || detailTermsOf(document).has(term);
}
