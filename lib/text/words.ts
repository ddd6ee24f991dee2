import { hasUnspacedScript, withoutInvisibles } from "@/lib/text/characters";
import type { Span } from "@/lib/text/span";

const SPACE = 0x20;
const USUAL_WORD_LENGTH = 8;
/** Printable ASCII, dashes and curly quotation marks: text whose only white space is the space. */
const PLAIN_LINE = /^[ -~\u2010-\u201f]*$/;

/** Counts runs between spaces. A script written without spaces is counted by its dictionary. */
export function countWords(text: string): number {
  if (PLAIN_LINE.test(text)) return countRunsBetweenSpaces(text);
  const visible = withoutInvisibles(text);
  return hasUnspacedScript(visible)
    ? wordSpans(visible).length
    : (visible.match(/\S+/g)?.length ?? 0);
}

/** Reads no further than it must. */
export function hasAtLeastWords(text: string, least: number): boolean {
  const opening = text.slice(0, least * USUAL_WORD_LENGTH);
  if (PLAIN_LINE.test(opening) && countRunsBetweenSpaces(opening) > least) return true;
  return countWords(text) >= least;
}

function countRunsBetweenSpaces(text: string): number {
  let count = 0;
  let previous = SPACE;
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (previous === SPACE && code !== SPACE) count++;
    previous = code;
  }
  return count;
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
