import type { Document } from "@/lib/documents/document";
import { isCompoundAt, jointAt } from "@/lib/text/hyphenation";
import { afterLineEndHyphen } from "@/lib/text/line-breaks";
import type { Span } from "@/lib/text/span";
import { keptWith } from "./kept-with";

const HYPHEN_AND_SPACE = /[-\u00ad\u2010\u2011]\s+/g;
/** A word or a compound, with its other half if a line end breaks it. */
const WORD = /\p{L}+(?:[-\u00ad\u2010\u2011](?: *\n\s*)?\p{L}+){0,9}/gu;

const wordsOf = keptWith(({ text }: Document) => new Set(text.toLowerCase().match(WORD)));

/** A passage as a person reads it, with the words that a line end breaks put together again. */
export function passageWords(document: Document, span: Span): string {
  const passage = document.text.slice(...span);
  const hasWord = (word: string): boolean => wordsOf(document).has(word.toLowerCase());
  return passage.replace(HYPHEN_AND_SPACE, (run, start: number) => {
    const end = start + run.length;
    if (afterLineEndHyphen(passage, start) !== end) return run;
    return isCompoundAt(passage, [start, end], hasWord) ? "-" : jointAt(passage, start);
  });
}
