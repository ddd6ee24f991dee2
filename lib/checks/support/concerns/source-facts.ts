// What a whole source holds. Each is worked out when a claim first needs it, and kept with the source.
import { valuesIn } from "@/lib/checks/distillate/numbers";
import { indexSource } from "@/lib/checks/quote/source-index";
import { keptWith } from "@/lib/checks/support/kept-with";
import { passageIndexOf } from "@/lib/checks/support/passage-index";
import { termsOf } from "@/lib/checks/support/terms";
import type { Document } from "@/lib/documents/document";
import { hasText } from "@/lib/documents/pages";

const LONG_NAME = /\p{Lu}\p{Ll}+(?:[\s-](?:(?:of|and|for|the) ){0,2}\p{Lu}\p{Ll}+){1,9}/gu;
/** A long report has a few blank pages, which hide nothing. */
const LEAST_SHARE_WITH_TEXT = 0.9;

/** A claim may fairly name its source's author and year. */
function detailsOf({ metadata }: Document): string {
  return [metadata.title, metadata.author, metadata.date].join("; ");
}

const detailTermsOf = keptWith((document: Document) => new Set(termsOf(detailsOf(document))));

export const valuesOf = keptWith((document: Document) =>
  valuesIn(`${detailsOf(document)}; ${document.text}`),
);

export const quoteIndexOf = keptWith(indexSource);

/** Each run of capitalised words as its first letters, which is how a name is shortened. */
export const initialsOf = keptWith(({ text }: Document) =>
  Array.from(text.matchAll(LONG_NAME), ([name]) => name.match(/(?<!\p{L})\p{Lu}/gu)?.join("")).join(
    " ",
  ),
);

/** False for a scan or a part of one, where the missing words may be. */
export const isReadable = keptWith(({ text, pages }: Document) => {
  const withText = pages.filter((page) => hasText(text, page));
  return text !== "" && withText.length >= LEAST_SHARE_WITH_TEXT * pages.length;
});

export function hasTerm(document: Document, term: string): boolean {
  return passageIndexOf(document).positions.has(term) || detailTermsOf(document).has(term);
}
