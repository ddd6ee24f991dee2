import type { Document } from "@/lib/documents/document";
import { sentenceSpans } from "@/lib/text/sentences";
import type { Span } from "@/lib/text/span";

/** About four pages. Given more at once, a model passes over most of it. */
const CHARACTERS_IN_A_PART = 12_000;
const CHARACTERS_IN_A_WORD = 6;

/** For an estimate, without the text. */
export function partsIn(words: number): number {
  return Math.ceil((words * CHARACTERS_IN_A_WORD) / CHARACTERS_IN_A_PART);
}

/** The source's sentences, in parts that end with a paragraph unless one is longer than a part. */
export function partsOf({ text, blocks }: Document): Span[][] {
  const parts: Span[][] = [];
  for (const block of blocks) {
    const isLong = block.span[1] - block.span[0] > CHARACTERS_IN_A_PART;
    for (const [at, sentence] of sentenceSpans(text, block.span).entries()) {
      const part = parts.at(-1) ?? [];
      const end = isLong ? sentence[1] : block.span[1];
      const isFull = end - (part[0]?.[0] ?? -Infinity) > CHARACTERS_IN_A_PART;
      if (isFull && (isLong || at === 0)) parts.push([sentence]);
      else part.push(sentence);
    }
  }
  return parts;
}
