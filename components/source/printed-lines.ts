import type { TextWindow } from "@/lib/features/sources/text-window";
import { jointAt } from "@/lib/text/hyphenation";
import { afterLineEndHyphen, foldSpace, SPACE } from "@/lib/text/line-breaks";

const ZERO_WIDTH_SPACE = "\u200b";
const SOFT_HYPHEN = "\u00ad";

/**
 * A PDF's text keeps its line ends, which a browser shows as spaces. Those inside a word, or in a
 * script without spaces, get no width. The length stays, and with it every offset.
 */
export function withLinesClosedUp({ text, start, breakingHyphens }: TextWindow): string {
  return text.replace(/-(?=\n)|(?<!\n)\n(?!\n)/g, (mark, at: number) => {
    const hyphenAt = mark === "-" ? at : at - 1;
    if (breakingHyphens.includes(start + hyphenAt)) return jointAt(text, at) || SOFT_HYPHEN;
    if (mark === "-") return mark;
    const isSpace = afterLineEndHyphen(text, hyphenAt) < 0 && foldSpace(text, at, at + 1) === SPACE;
    return isSpace ? mark : ZERO_WIDTH_SPACE;
  });
}
