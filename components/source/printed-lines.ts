import { afterLineEndHyphen, foldSpace, SPACE } from "@/lib/text/line-breaks";

const ZERO_WIDTH_SPACE = "\u200b";

/**
 * A PDF's text keeps its line ends, which a browser shows as spaces. Those inside a word, or in a
 * script without spaces, get no width. The length stays, and with it every offset.
 */
export function withLinesClosedUp(text: string): string {
  return text.replace(/(?<!\n)\n(?!\n)/g, (lineEnd, at: number) => {
    const isSpace = afterLineEndHyphen(text, at - 1) < 0 && foldSpace(text, at, at + 1) === SPACE;
    return isSpace ? lineEnd : ZERO_WIDTH_SPACE;
  });
}
