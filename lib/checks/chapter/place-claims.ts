import type { ChapterText } from "@/lib/formats/chapter/read-chapter";
import { foldText } from "@/lib/text/fold";
import type { Span } from "@/lib/text/span";
import { squeezeSpaces } from "@/lib/text/words";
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

    const whole = findPassage(chapter.document, text);
    const [only, another] =
      whole.length > 0 ? whole : findPassage(chapter.document, text.trim().replace(FULL_STOP, ""));
    if (only && !another) return { span: only, isExact: true };
    const span = paraphrases.placeOf(text);
    return span && { span, isExact: false };
  });
}
