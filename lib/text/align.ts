/* eslint-disable @typescript-eslint/no-non-null-assertion -- inner loops over typed arrays, within bounds that are set here */

export interface Alignment {
  score: number;
  /** The indexes of equal words, rising on both sides. */
  pairs: [phrase: number, passage: number][];
}

// One shared word pays for skipping up to four words of the passage, and three pay for a sentence.
const SHARED = 30;
const REPLACED = -10;
const ADDED = -10;
const FIRST_SKIPPED = -18;
const NEXT_SKIPPED = -3;

/** The best local alignment of two lists of words (Smith-Waterman, with Gotoh's cheap long gaps). */
export function alignWords(phrase: string[], passage: string[]): Alignment {
  const width = passage.length + 1;
  const scores = new Int32Array((phrase.length + 1) * width);
  let best = 0;
  let bestScore = 0;
  for (let row = 1; row <= phrase.length; row++) {
    const word = phrase[row - 1];
    let skipping = 0;
    for (let column = 1; column < width; column++) {
      const cell = row * width + column;
      const paired = scores[cell - width - 1]! + (word === passage[column - 1] ? SHARED : REPLACED);
      skipping = Math.max(skipping + NEXT_SKIPPED, scores[cell - 1]! + FIRST_SKIPPED);
      const score = Math.max(0, paired, skipping, scores[cell - width]! + ADDED);
      scores[cell] = score;
      if (score > bestScore) [best, bestScore] = [cell, score];
    }
  }

  const pairs: Alignment["pairs"] = [];
  let cell = best;
  while (scores[cell]! > 0) {
    const row = Math.floor(cell / width);
    const column = cell % width;
    const isShared = phrase[row - 1] === passage[column - 1];
    if (scores[cell] === scores[cell - width - 1]! + (isShared ? SHARED : REPLACED)) {
      if (isShared) pairs.push([row - 1, column - 1]);
      cell -= width + 1;
    } else if (scores[cell] === scores[cell - width]! + ADDED) {
      cell -= width;
    } else {
      cell = startOfSkip(scores, cell);
    }
  }
  return { score: bestScore, pairs: pairs.reverse() };
}

function startOfSkip(scores: Int32Array, end: number): number {
  let cell = end - 1;
  for (let cost = FIRST_SKIPPED; scores[cell]! + cost !== scores[end]; cost += NEXT_SKIPPED) cell--;
  return cell;
}
