import { boxAround, sharedWidth, widthOf } from "@/lib/documents/pdf/geometry";
import {
  type BodyStyle,
  endsSentence,
  isBold,
  isSameSize,
  type Line,
  type Paragraph,
  textOf,
} from "@/lib/documents/pdf/layout";
import { runsOf } from "@/lib/documents/pdf/tally";
import { itemAt } from "@/lib/text/item-at";

/** Symbol fonts give their bullets private codes. */
export const BULLET = /^[•◦▪▫■□●○‣⁃∙·►▶➢✓\uf0a7\uf0b7\uf0d8\uf0fc\uf076]$/u;
const ENUMERATOR = /^(?:\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})[.)]|\[\d{1,3}\]|[-–*])\s/;
const BROKEN_WORD = /\p{L}[-\u2010]$/u;

/** Space between paragraphs is a quarter of a line or more. */
const PARAGRAPH_SPACING = 1.2;
/** In ems. Indents are one or more; the edge of an OCR layer wavers by less than half. */
const LEAST_INDENT = 0.7;
/** A table with more columns than this is not read cell by cell. It bounds the work. */
const MOST_OPEN_STACKS = 30;

/** Divides one column's lines, given from the top, into paragraphs. */
export function paragraphsOf(lines: Line[], page: number, style: BodyStyle): Paragraph[] {
  return stacksOf(lines, style).flatMap((stack) => {
    const width = widthOf(boxAround(stack));
    const runs = runsOf(stack, (line, run) => !startsParagraph(line, run, width, style));
    return runs.map((run) => ({ ...boxAround(run), lines: run, size: itemAt(run, 0).size, page }));
  });
}

/** Lines that follow one under another, with no more than the usual space between them. */
function stacksOf(lines: Line[], style: BodyStyle): Line[][] {
  const stacks: Line[][] = [];
  for (const line of lines) {
    const above = stacks
      .slice(-MOST_OPEN_STACKS)
      .filter((stack) => isJustUnder(line, itemAt(stack, -1), style));
    const drawnBefore = above.find((stack) => itemAt(stack, -1).drawn[1] === line.drawn[0] - 1);
    const stack = drawnBefore ?? above.at(-1);
    // A line under several stacks, as a table's next row is, must come after them all.
    if (stack && (above.length === 1 || stack === stacks.at(-1))) stack.push(line);
    else stacks.push([line]);
  }
  return stacks;
}

function isJustUnder(line: Line, above: Line, style: BodyStyle): boolean {
  const size = Math.min(line.size, above.size);
  const drop = (line.baseline - above.baseline) / size;
  // Twice the leading is allowed for a broken word, since a formula may have pushed the lines apart.
  const spacing = BROKEN_WORD.test(itemAt(above.words, -1).text) ? 2 : PARAGRAPH_SPACING;
  return drop > 0.5 && drop <= spacing * style.leading && sharedWidth(line, above) > -size;
}

function startsParagraph(line: Line, run: Line[], width: number, style: BodyStyle): boolean {
  const above = itemAt(run, -1);
  const [text, before] = [textOf(line), textOf(above)];
  const firstWord = itemAt(line.words, 0);
  if (BULLET.test(firstWord.text)) return true;
  if (BROKEN_WORD.test(before) && /^\p{L}/u.test(text)) return false;
  if (!isSameSize(line.size, above.size)) return !/^\p{Ll}/u.test(text) || endsSentence(before);
  if (firstWord.isRaised) return true;

  // The line above stopped although this one's first word would have fitted, with some to spare.
  const indent = style.isRightToLeft ? above.right - line.right : line.left - above.left;
  const stoppedShort = width - widthOf(above) > widthOf(firstWord) + 4 * line.size;
  if (isBold(line) !== isBold(above) && (stoppedShort || endsSentence(before))) return true;
  if (ENUMERATOR.test(text) && (stoppedShort || /[.:;]$/.test(before))) return true;
  if (!endsSentence(before) || /^\p{Ll}/u.test(text)) return false;
  // The second line of a list's item is indented too.
  const hangs = run.length === 1 && !stoppedShort;
  return (
    stoppedShort ||
    (Math.abs(indent) > LEAST_INDENT * line.size && !hangs && (indent > 0 || run.length > 2))
  );
}
