import { hasRightToLeft } from "@/lib/documents/pdf/direction";
import { sharedWidth } from "@/lib/documents/pdf/geometry";
import { type BodyStyle, type Line, textOf } from "@/lib/documents/pdf/layout";
import { commonest } from "@/lib/documents/pdf/tally";

/** Single spacing, and a little over double. */
const [TIGHTEST_LEADING, LOOSEST_LEADING] = [1.15, 2.6];
/** Fewer pairs of lines than this may be a few short paragraphs, whose spacing is not the leading. */
const FEWEST_PAIRS = 4;
/** The line below is looked for among this many pieces, which is enough to pass other columns. */
const LOOKAHEAD = 6;

/** Measures the text that there is most of. `fallback` serves where there is too little to tell. */
export function bodyStyleOf(pieces: Line[], fallback?: BodyStyle): BodyStyle {
  const length = ({ words }: Line): number => words.reduce((sum, { text }) => sum + text.length, 0);
  const size = commonest(pieces, (piece) => piece.size, length) ?? 10;
  const drops = pieces.flatMap((piece, index) => {
    if (piece.size !== size) return [];
    const next = pieces
      .slice(index + 1, index + 1 + LOOKAHEAD)
      .find((other) => sharedWidth(piece, other) > 0);
    const drop = next ? (next.baseline - piece.baseline) / size : 0;
    return drop > 0.8 && drop <= LOOSEST_LEADING ? [drop] : [];
  });
  // The lower quartile, so that the wider steps between paragraphs do not count.
  const usual = drops.sort((first, second) => first - second)[drops.length >> 2];
  const leading = usual && drops.length >= FEWEST_PAIRS ? usual : (fallback?.leading ?? 1.3);
  return {
    size,
    leading: Math.max(leading, TIGHTEST_LEADING),
    isRightToLeft: commonest(pieces, (piece) => hasRightToLeft(textOf(piece)), length) ?? false,
  };
}
