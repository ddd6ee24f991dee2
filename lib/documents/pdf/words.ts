import { directionOf, hasRightToLeft, typedSpelling } from "@/lib/documents/pdf/direction";
import { widthOf } from "@/lib/documents/pdf/geometry";
import {
  ASCENT,
  type Glyph,
  isSameSize,
  type Line,
  lineOf,
  type Word,
} from "@/lib/documents/pdf/layout";
import { spell, withMarksAttached } from "@/lib/documents/pdf/spelling";
import { runsOf } from "@/lib/documents/pdf/tally";
import { hasUnspacedScript } from "@/lib/text/characters";
import { itemAt } from "@/lib/text/item-at";

// Distances are in ems: multiples of the type's size.

/** Kerning stays under a tenth, and the tightest justified space is about a sixth. */
export const WORD_GAP = 0.135;
/** The narrowest gutters are about one em, so any gap near that may lie between columns. */
export const PIECE_GAP = 0.75;
/** Superscripts and subscripts stay within this of their line. */
const BASELINE_REACH = 0.55;
/** Some programs draw a space and then step back over it, inside a word. */
const NARROWEST_SPACE = 0.03;
const OVERHANG = 0.04;
/** Highlights are placed by proportion within a word, so text without spaces is cut this short. */
const LONGEST_UNSPACED_WORD = 6;

/** Gathers glyphs, in the order of drawing, into pieces of lines that cannot cross a gutter. */
export function piecesOf(glyphs: Glyph[], angle: number): Line[] {
  const pieces: Line[] = [];
  for (const run of drawnRuns(glyphs)) {
    const words = wordsOf(withMarksAttached(run).sort((first, second) => first.left - second.left));
    if (words.length === 0) continue;
    const piece = lineOf(words, angle, [pieces.length, pieces.length]);
    const previous = pieces.at(-1);
    if (previous && isOverprint(previous, piece)) continue;
    if (previous && isDropCap(previous, piece)) {
      const capital = { ...itemAt(previous.words, 0), baseline: piece.baseline, size: piece.size };
      itemAt(words, 0).gap = /^\p{Lu}\p{Ll}/u.test(itemAt(words, 0).text) ? "space" : "none";
      pieces[pieces.length - 1] = lineOf([capital, ...words], angle, previous.drawn);
    } else {
      pieces.push(piece);
    }
  }
  return pieces;
}

function drawnRuns(glyphs: Glyph[]): Glyph[][] {
  const runs: Glyph[][] = [];
  let reach: Glyph | null = null;
  for (const glyph of glyphs) {
    glyph.text = spell(glyph.text);
    if (glyph.text === " ") {
      runs.at(-1)?.push(glyph);
    } else if (reach && isBeside(reach, glyph)) {
      itemAt(runs, -1).push(glyph);
      reach.left = Math.min(reach.left, glyph.left);
      reach.right = Math.max(reach.right, glyph.right);
      if (glyph.size >= reach.size && widthOf(glyph) > 0)
        [reach.size, reach.baseline] = [glyph.size, glyph.baseline];
    } else {
      runs.push([glyph]);
      reach = { ...glyph };
    }
  }
  return runs;
}

function isBeside(run: Glyph, glyph: Glyph): boolean {
  const size = Math.max(run.size, glyph.size);
  const gap = Math.max(glyph.left - run.right, run.left - glyph.right);
  // Even a superscript's own superscript is half the size of its line.
  const isComparable = size <= 2.1 * Math.min(run.size, glyph.size);
  return (
    isComparable &&
    gap < PIECE_GAP * size &&
    Math.abs(glyph.baseline - run.baseline) < BASELINE_REACH * size
  );
}

function wordsOf(glyphs: Glyph[]): Word[] {
  const mixesDirections = glyphs.some(({ text }) => hasRightToLeft(text));
  const letters = withGaps(glyphs);
  const runs = runsOf(letters, (letter, run) => {
    const last = itemAt(run, -1);
    if (letter.gap !== "none" || !isSameSize(letter.size, last.size)) return false;
    if (Math.abs(letter.baseline - last.baseline) > 0.2 * letter.size) return false;
    if (run.length >= LONGEST_UNSPACED_WORD && hasUnspacedScript(letter.text)) return false;
    return !mixesDirections || keepsDirection(letters, letters.indexOf(last));
  });
  return runs.map((run) => {
    const texts = run.map(({ text }) => text);
    const isBackward = mixesDirections && directionOf(itemAt(texts, 0)) === "right-to-left";
    const text = isBackward ? typedSpelling(texts) : texts.join("");
    const { left, baseline, size, isBold, gap } = itemAt(run, 0);
    return {
      text,
      left,
      right: itemAt(run, -1).right,
      baseline,
      size,
      isBold,
      gap,
      isRaised: false,
    };
  });
}

/** A number is read as one word from the left, with the separators inside it. */
function keepsDirection(letters: Word[], last: number): boolean {
  const direction = (at: number): string => {
    const text = letters[at]?.text ?? "";
    const isInNumber =
      /^[.,:/٫٬-]$/.test(text) &&
      [at - 1, at + 1].every((side) => directionOf(letters[side]?.text ?? "") === "number");
    return isInNumber ? "number" : directionOf(text);
  };
  return direction(last) === direction(last + 1) && direction(last) !== "neutral";
}

/** Drops spaces and glyphs drawn twice for boldness, and notes the gap before each of the rest. */
function withGaps(glyphs: Glyph[]): Word[] {
  const threshold = WORD_GAP + letterSpacing(glyphs);
  const letters: Word[] = [];
  let sawSpace = false;
  for (const glyph of glyphs) {
    const last = letters.at(-1);
    if (glyph.text === " ") {
      sawSpace = true;
      continue;
    }
    if (last?.text === glyph.text && glyph.left - last.left < 0.3 * widthOf(last)) continue;
    const room = last ? (glyph.left - last.right) / Math.max(glyph.size, last.size) : 0;
    // An f leans into the space after it, and so makes that space look narrower.
    const overhang = last?.text === "ff" ? OVERHANG : 0;
    const unmarked = room + overhang > threshold ? "room" : "none";
    const { text, left, right, baseline, size, isBold } = glyph;
    const gap = sawSpace && room > NARROWEST_SPACE ? "space" : unmarked;
    letters.push({ text, left, right, baseline, size, isBold, gap });
    sawSpace = false;
  }
  return letters;
}

/** The room that nearly all the letters have between them, as in a spaced-out heading. */
function letterSpacing(glyphs: Glyph[]): number {
  let least = Infinity;
  let count = 0;
  for (let index = 1; index < glyphs.length && least > 0; index++) {
    const [last, glyph] = [itemAt(glyphs, index - 1), itemAt(glyphs, index)];
    if (!/\p{L}{2}/u.test(last.text + glyph.text)) continue;
    least = Math.min(least, (glyph.left - last.right) / glyph.size);
    count++;
  }
  // A few spaced letters are more likely a formula's symbols than a word.
  return count >= 4 && least > 0 ? least + 0.05 : 0;
}

function isOverprint(first: Line, second: Line): boolean {
  const shift = Math.abs(first.left - second.left) + Math.abs(first.baseline - second.baseline);
  return (
    shift < 0.2 * first.size &&
    first.words.every(({ text }, index) => text === second.words[index]?.text)
  );
}

/** A large first letter that hangs down beside two or more lines belongs to the first of them. */
function isDropCap(capital: Line, line: Line): boolean {
  if (capital.words.length > 1 || !/^["“‘]?\p{Lu}$/u.test(itemAt(capital.words, 0).text))
    return false;
  const isAlongside = Math.abs(line.left - capital.right) < line.size;
  const rise = capital.baseline - line.baseline;
  return capital.size > 1.8 * line.size && isAlongside && rise > -1 && rise < ASCENT * capital.size;
}
