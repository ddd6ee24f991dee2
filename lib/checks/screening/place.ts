import { withoutInvisibles } from "@/lib/text/characters";
import { trimSpan, type Span } from "@/lib/text/span";

/** A few words: enough to find on a screen, and too few to be taken for the flagged passage. */
const WORDS_AFTER = /^\s*\S{1,30}(?: \S{1,30}){0,3}/u;
const WORDS_BEFORE = /(?:\S{1,30} ){0,3}\S{1,30}\s*$/u;
const REACH = 200;

/** What to highlight for a flag. Where nothing shows at its place, that is the nearest words. */
export function placeToShow(text: string, [start, end]: Span): Span | null {
  if (withoutInvisibles(text.slice(start, end)).trim() !== "") return [start, end];
  const after = WORDS_AFTER.exec(text.slice(end, end + REACH));
  if (after) return trimSpan(text, [start, end + after[0].length]);
  const before = WORDS_BEFORE.exec(text.slice(Math.max(0, start - REACH), start));
  return before && trimSpan(text, [start - before[0].length, end]);
}
