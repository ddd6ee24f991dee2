import { blockText } from "@/lib/documents/blocks";
import type { Block, Document } from "@/lib/documents/document";
import { countWords } from "@/lib/text/words";
import { announcesLearning, type Part, partOpenedBy } from "./headings";

/** Typed by hand, so that it makes no list. */
export const TYPED_BULLET = /[•·▪◦●‣]/;

const ENTRY = /^\[?[\p{L}-]*\d|https?:\/\/|\b(?:19|20)\d\d\b/u;
const HAS_A_VERB = /\b(?:is|are|was|were|has|have|can|must|will)\b/;
const MOST_WORDS_IN_A_TITLE = 9;

export interface Paragraph {
  block: Block;
  text: string;
  isItem: boolean;
  /** What it opens, if it is a heading or stands for one. */
  opens: Part | null;
}

/** The part that each heading opens or lies in. A title names the subject, whatever it says. */
export function partsOfHeadings(paragraphs: Paragraph[]): Map<number, Part | null> {
  const parts = new Map<number, Part | null>();
  for (const [index, { block, opens: own }] of paragraphs.entries()) {
    if (block.kind !== "heading") continue;
    const isTitle = index === 0 && own !== "objectives";
    const outer = parts.get(block.heading ?? -1) ?? null;
    parts.set(index, isTitle ? null : (own ?? (outer === "objectives" ? null : outer)));
  }
  return parts;
}

/** Many Word files have a plain line where a heading would be. */
export function looksLikeTitle({ block, text, isItem }: Paragraph): boolean {
  const isOpenEnded = /^[^[]*[\p{L}\p{N}]$/u.test(text) && !HAS_A_VERB.test(text);
  return (
    block.kind === "paragraph" &&
    !isItem &&
    isOpenEnded &&
    countWords(text) <= MOST_WORDS_IN_A_TITLE
  );
}

/** A chapter on Git or on water may have "References" or "Sources" for its subject. */
export function isEntry({ block, text }: Paragraph): boolean {
  if (ENTRY.test(text)) return true;
  return !text.endsWith("].") && (block.kind !== "paragraph" || !/[.!?\]]$/.test(text));
}

export function paragraphsOf(document: Document): Paragraph[] {
  const paragraphs = document.blocks.map((block): Paragraph => {
    const text = blockText(document, block);
    const isItem = block.item !== undefined || TYPED_BULLET.test(text.charAt(0));
    const isLabel = block.kind === "paragraph" && !isItem && !/[.!?]$|: \S/.test(text);
    const opens = block.kind === "heading" || isLabel ? partOpenedBy(text) : null;
    return { block, text, isItem, opens };
  });
  // Beside "Learning objectives", a bare "Goals" is part of what is taught.
  const aims = paragraphs.filter(({ opens }) => opens === "objectives");
  const bare = aims.filter(({ text }) => !announcesLearning(text));
  if (aims.some(({ block, text }) => block.kind === "heading" && announcesLearning(text))) {
    for (const paragraph of bare) paragraph.opens = null;
  }
  return paragraphs;
}
