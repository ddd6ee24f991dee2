import { inReadingOrder } from "@/lib/documents/pdf/direction";
import { type Line, lineOf, type Word } from "@/lib/documents/pdf/layout";
import { runsOf } from "@/lib/documents/pdf/tally";
import { WORD_GAP } from "@/lib/documents/pdf/words";
import { itemAt } from "@/lib/text/item-at";

/** Pieces that were not drawn one after another are one line only if this close, in ems. */
const LOOSEST_SPACE = 1;

/** Groups pieces that stand level with one another. Rows go down, and each goes to the right. */
export function rowsOf(pieces: Line[]): Line[][] {
  const downward = pieces.toSorted((first, second) => first.baseline - second.baseline);
  let tallest: Line | undefined;
  const rows = runsOf(downward, (piece, [first]) => {
    tallest ??= first;
    const isLevel = tallest !== undefined && areLevel(tallest, piece);
    if (!isLevel || piece.size > (tallest?.size ?? 0)) tallest = piece;
    return isLevel;
  });
  return rows.map((row) => row.sort((first, second) => first.left - second.left));
}

function areLevel(first: Line, second: Line): boolean {
  const shared = Math.min(first.bottom, second.bottom) - Math.max(first.top, second.top);
  return shared > 0.5 * Math.min(first.size, second.size);
}

/** The lines of one column. Cells of a table that hold several lines each stay apart. */
export function linesOf(pieces: Line[], isRightToLeft: boolean): Line[] {
  return rowsOf(pieces).flatMap((row) => {
    const lines = runsOf(row, (piece, run) => isSameLine(itemAt(run, -1), piece));
    if (isRightToLeft) lines.reverse();
    return lines.map((run) => joinPieces(run, isRightToLeft));
  });
}

export function wereDrawnInTurn(first: Line, second: Line): boolean {
  return Math.abs(first.drawn[0] - second.drawn[0]) === 1;
}

function isSameLine(left: Line, right: Line): boolean {
  return wereDrawnInTurn(left, right) || right.left - left.right < LOOSEST_SPACE * left.size;
}

/** Makes one line, with its words in reading order, of pieces that are given from the left. */
export function joinPieces(pieces: Line[], isRightToLeft: boolean): Line {
  const words = pieces.flatMap((piece, index) => {
    const room = piece.left - (pieces[index - 1]?.right ?? -Infinity);
    const gap: Word["gap"] = room > WORD_GAP * piece.size ? "room" : "none";
    return piece.words.map((word, at) => (at === 0 ? { ...word, gap } : word));
  });
  const drawn = pieces.map((piece) => piece.drawn[0]).sort((first, second) => first - second);
  const line = lineOf(words, itemAt(pieces, 0).angle, [itemAt(drawn, 0), itemAt(drawn, -1)]);
  for (const word of words) {
    // Superscripts are set at 60 to 80 percent of the size, a third of an em up.
    word.isRaised = word.size < 0.9 * line.size && line.baseline - word.baseline > 0.15 * line.size;
  }
  line.words = inReadingOrder(words, isRightToLeft);
  return line;
}
