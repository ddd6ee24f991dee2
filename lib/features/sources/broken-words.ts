import type { Document } from "@/lib/documents/document";
import { isCompoundAt } from "@/lib/text/hyphenation";
import { afterLineEndHyphen } from "@/lib/text/line-breaks";
import type { Span } from "@/lib/text/span";

/** Matching both halves of a broken word at once keeps each from passing for a word. */
const WORD = /\p{L}+(?:-\n?\p{L}+)*/gu;

const vocabularies = new WeakMap<Document, Set<string>>();

function vocabularyOf(document: Document): Set<string> {
  const vocabulary = vocabularies.get(document) ?? new Set(document.text.match(WORD));
  vocabularies.set(document, vocabulary);
  return vocabulary;
}

/** Where a PDF has a hyphen only because its line ended, which the pane's lines do elsewhere. */
export function breakingHyphensIn(document: Document, [start, end]: Span): number[] {
  const { format, text } = document;
  if (format !== "pdf") return [];
  const hasWord = (word: string): boolean => vocabularyOf(document).has(word);
  const atLineEnds = Array.from(
    text.slice(start, end).matchAll(/-\n/g),
    ({ index }) => start + index,
  );
  return atLineEnds.filter((at) => {
    const rest = afterLineEndHyphen(text, at);
    return rest >= 0 && !isCompoundAt(text, [at, rest], hasWord);
  });
}
