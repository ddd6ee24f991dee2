import { hasUnspacedScript, withoutInvisibles } from "@/lib/text/characters";
import type { Span } from "@/lib/text/span";

/** Counts runs between spaces. A script written without spaces is counted by its dictionary. */
export function countWords(text: string): number {
  const visible = withoutInvisibles(text);
  return hasUnspacedScript(visible)
    ? wordSpans(visible).length
    : (visible.match(/\S+/g)?.length ?? 0);
}

/** The words that `countWords` counts. */
export function wordSpans(text: string): Span[] {
  const segmenter = hasUnspacedScript(text)
    ? new Intl.Segmenter("en", { granularity: "word" })
    : null;
  return Array.from(text.matchAll(/\S+/g)).flatMap(({ 0: run, index: start }): Span[] => {
    if (!segmenter || !hasUnspacedScript(run)) return [[start, start + run.length]];
    return Array.from(segmenter.segment(run))
      .filter(({ isWordLike }) => isWordLike)
      .map(({ index, segment }) => [start + index, start + index + segment.length]);
  });
}

export function squeezeSpaces(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
