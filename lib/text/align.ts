/* eslint-disable @typescript-eslint/no-non-null-assertion -- inner loops over typed arrays, within bounds that are set here */

export interface Alignment {
  score: number;
  /** The indexes of equal words, rising on both sides. */
  pairs: { inPhrase: number; inPassage: number }[];
}

// One shared word pays for skipping up to four words of the passage, and three pay for a sentence.
const SHARED = 30;
const REPLACED = -10;
const ADDED = -10;
const FIRST_SKIPPED = -18;
const NEXT_SKIPPED = -3;

/** Room for a quote against a paragraph. Allocating a table costs more than filling one this size. */
const SHARED_TABLE = new Int32Array(16_384);

/** The best local alignment of two lists of words (Smith-Waterman, with Gotoh's cheap long gaps). */
export function alignWords(phrase: string[], passage: string[]): Alignment {
  const { rows, columns } = numbered(phrase, passage);
  const size = (rows.length + 1) * (columns.length + 1);
  const scores = size <= SHARED_TABLE.length ? SHARED_TABLE.fill(0, 0, size) : new Int32Array(size);
  const best = fillScores(scores, rows, columns);
  return { score: scores[best]!, pairs: pairsLeadingTo(best, scores, rows, columns) };
}

/** Numbers compare faster than strings. A word that is not in the phrase gets -1. */
function numbered(phrase: string[], passage: string[]): { rows: number[]; columns: number[] } {
  const numbers = new Map<string, number>();
  const rows: number[] = [];
  const columns: number[] = [];
  for (const word of phrase) {
    const number = numbers.get(word) ?? numbers.size;
    numbers.set(word, number);
    rows.push(number);
  }
  for (const word of passage) columns.push(numbers.get(word) ?? -1);
  return { rows, columns };
}

/** Returns the first cell with the highest score. */
function fillScores(scores: Int32Array, phrase: number[], passage: number[]): number {
  const width = passage.length + 1;
  let best = 0;
  let bestScore = 0;
  for (let row = 1; row <= phrase.length; row++) {
    const word = phrase[row - 1]!;
    let skipping = 0;
    let score = 0;
    for (let column = 1; column < width; column++) {
      const cell = row * width + column;
      const paired = scores[cell - width - 1]! + (word === passage[column - 1] ? SHARED : REPLACED);
      skipping = Math.max(skipping + NEXT_SKIPPED, score + FIRST_SKIPPED);
      score = Math.max(0, paired, skipping, scores[cell - width]! + ADDED);
      scores[cell] = score;
      if (score <= bestScore) continue;
      best = cell;
      bestScore = score;
    }
  }
  return best;
}

function pairsLeadingTo(
  end: number,
  scores: Int32Array,
  phrase: number[],
  passage: number[],
): Alignment["pairs"] {
  const width = passage.length + 1;
  const pairs: Alignment["pairs"] = [];
  let cell = end;
  while (scores[cell]! > 0) {
    const row = Math.floor(cell / width);
    const column = cell % width;
    const isShared = phrase[row - 1] === passage[column - 1];
    if (scores[cell] === scores[cell - width - 1]! + (isShared ? SHARED : REPLACED)) {
      if (isShared) pairs.push({ inPhrase: row - 1, inPassage: column - 1 });
      cell -= width + 1;
    } else if (scores[cell] === scores[cell - width]! + ADDED) {
      cell -= width;
    } else {
      cell = startOfSkip(scores, cell);
    }
  }
  return pairs.reverse();
}

function startOfSkip(scores: Int32Array, end: number): number {
  let cell = end - 1;
  for (let cost = FIRST_SKIPPED; scores[cell]! + cost !== scores[end]; cost += NEXT_SKIPPED) cell--;
  return cell;
}
