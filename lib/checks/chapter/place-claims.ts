import { blockIndexAt } from "@/lib/documents/blocks";
import type { Document } from "@/lib/documents/document";
import type { ChapterText } from "@/lib/formats/chapter/read-chapter";
import { foldText } from "@/lib/text/fold";
import type { Span } from "@/lib/text/span";
import { countWords, squeezeSpaces } from "@/lib/text/words";
import { findPassage } from "./find-passage";
import { Paraphrases } from "./paraphrases";

export { closestObjective } from "./closest-objective";
export { findPassage } from "./find-passage";

export interface Placement {
  span: Span;
  /** The chapter has the claim's very words there. */
  isExact: boolean;
}

const FULL_STOP = /[.。]$/;

function keyOf(sentence: string): string {
  return squeezeSpaces(foldText(sentence.replaceAll("`", ""), false)).replace(FULL_STOP, "");
}

/** A heading that happens to have a claim's words is not where the chapter makes it. */
function placesInProse(document: Document, claim: string): Span[] {
  if (countWords(claim) < 2) return [];
  const whole = findPassage(document, claim);
  const places =
    whole.length > 0 ? whole : findPassage(document, claim.trim().replace(FULL_STOP, ""));
  return places.filter(
    ([start]) => document.blocks[blockIndexAt(document, start)]?.kind !== "heading",
  );
}

/** Where each listed claim stands in the chapter. Null where that would be a guess. */
export function placeClaims(chapter: ChapterText, texts: string[]): (Placement | null)[] {
  const sentences = new Map<string, Span[]>();
  for (const { text, span } of chapter.claims) {
    const spans = sentences.get(keyOf(text)) ?? [];
    spans.push(span);
    sentences.set(keyOf(text), spans);
  }
  const timesListed = new Map<string, number>();
  const paraphrases = new Paraphrases(chapter);

  return texts.map((text) => {
    const key = keyOf(text);
    const earlier = timesListed.get(key) ?? 0;
    timesListed.set(key, earlier + 1);
    // A sentence that the chapter and the list both repeat is paired in order.
    const same = sentences.get(key);
    const sentence = same?.[earlier] ?? same?.[0];
    if (sentence) return { span: sentence, isExact: true };

    const [only, another] = placesInProse(chapter.document, text);
    if (only && !another) return { span: only, isExact: true };
    const span = paraphrases.placeOf(text);
    return span && { span, isExact: false };
  });
}
