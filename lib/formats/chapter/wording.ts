import { inlineCode } from "@/lib/formats/escape-markdown";
import type { Span } from "@/lib/text/span";
import { squeezeSpaces } from "@/lib/text/words";
import type { Citation } from "./citations";
import type { Layout } from "./layout";
import { itemsWithin, spansWithin } from "./spans";

/** After these a citation is a word of its sentence: "According to [SRC-001], …". */
const NAMES_A_SOURCE = /(?:\baccording to|\b(?:as|in|by|from|per|see|of))\s+$/i;

export function citationsWithin({ citations }: Layout, span: Span): Citation[] {
  return itemsWithin(citations, (citation) => citation.span, span);
}

/** A citation with the space before it, which goes when it goes. */
export function withSpaceBefore(text: string, [start, end]: Span, floor: number): Span {
  if (start === end) return [start, end];
  while (start > floor && /[^\S\t]/.test(text.charAt(start - 1))) start--;
  return [start, end];
}

function isPartOfSentence(text: string, [start, end]: Span, within: Span): boolean {
  const goesOn = /^(?:,| +\p{Ll})/u.test(text.slice(end, Math.min(end + 3, within[1])));
  const before = text.slice(Math.max(within[0], start - 20), start);
  return start < end && goesOn && (before === "" || NAMES_A_SOURCE.test(before));
}

/** The citation marks in a passage, each with the space or comma that leads up to it. */
export function marksWithin(layout: Layout, within: Span): Span[] {
  const { text } = layout.document;
  const marks: Span[] = [];
  for (const { span } of citationsWithin(layout, within)) {
    if (span[0] === span[1] || isPartOfSentence(text, span, within)) continue;
    const previous = marks.at(-1);
    const follows = previous && /^[ \n,;]{0,3}$/.test(text.slice(previous[1], span[0]));
    if (follows) previous[1] = span[1];
    else marks.push(withSpaceBefore(text, span, within[0]));
  }
  return marks;
}

/** A passage on one line, without citation marks, with code in backticks and "|" between cells. */
export function wordingOf(layout: Layout, within: Span): string {
  const { text } = layout.document;
  const changes = [
    ...marksWithin(layout, within).map((span) => ({ span, words: "" })),
    ...spansWithin(layout.markup.code, within).map((span) => {
      return { span, words: inlineCode(text.slice(...span)) };
    }),
  ].sort((one, other) => one.span[0] - other.span[0]);

  let wording = "";
  let [done] = within;
  for (const { span, words } of changes) {
    if (span[0] < done) continue;
    wording += text.slice(done, span[0]) + words;
    done = span[1];
  }
  wording += text.slice(done, within[1]);
  const isRow = wording.includes("\t");
  const cells = isRow ? wording.split("\t").filter((cell) => cell.trim() !== "") : [wording];
  return squeezeSpaces(cells.join(" | "));
}
