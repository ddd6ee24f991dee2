/* eslint-disable @typescript-eslint/no-non-null-assertion -- inner loops over typed arrays, within bounds that are set here */

/** Words are equal when their keys are. */
export interface Word {
  key: string;
}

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

/** The shared words that are kept on each side of a change, since it may be placed among them. */
const CONTEXT = 2;

/**
 * The best local alignment of two lists of words. A near miss mostly starts and ends as its passage
 * does, so only what lies between the shared head and tail is worked out, if that joins the two.
 */
export function alignWords(phrase: Word[], passage: Word[]): Alignment {
  const head = longestSharedEnd(phrase, passage, 1);
  const tail = longestSharedEnd(phrase, passage, -1);
  const after = Math.max(0, tail.length - CONTEXT);
  const before = Math.max(0, Math.min(head.length, phrase.length - tail.length) - CONTEXT);
  if (before + after < phrase.length / 3) return alignAll(phrase, passage);

  const from = before > 0 ? head.at + before : 0;
  const to = after > 0 ? tail.at + 1 - after : passage.length;
  const middle = alignAll(phrase.slice(before, phrase.length - after), passage.slice(from, to));
  const [first, last] = [middle.pairs[0], middle.pairs.at(-1)];
  const joinsHead = before === 0 || (first?.inPhrase === 0 && first.inPassage === 0);
  const joinsTail =
    after === 0 ||
    (last?.inPhrase === phrase.length - after - before - 1 && last.inPassage === to - from - 1);
  if (!joinsHead || !joinsTail) return alignAll(phrase, passage);

  const pairs: Alignment["pairs"] = [];
  addRun(pairs, 0, head.at, before);
  for (const { inPhrase, inPassage } of middle.pairs) {
    addRun(pairs, before + inPhrase, from + inPassage, 1);
  }
  addRun(pairs, phrase.length - after, to, after);
  return { score: middle.score + (before + after) * SHARED, pairs };
}

/**
 * The longest run of the passage that the phrase starts with, or for a `step` of -1 ends with.
 * `at` is where the phrase's first or last word stands. Of equal runs, the innermost counts.
 */
function longestSharedEnd(
  phrase: Word[],
  passage: Word[],
  step: 1 | -1,
): { at: number; length: number } {
  const outermost = step === 1 ? 0 : phrase.length - 1;
  const longest = { at: 0, length: 0 };
  for (let at = 0; at < passage.length; at++) {
    const room = Math.min(phrase.length, step === 1 ? passage.length - at : at + 1);
    let length = 0;
    while (
      length < room &&
      phrase[outermost + step * length]!.key === passage[at + step * length]!.key
    ) {
      length++;
    }
    if (length < longest.length || (length === longest.length && step === -1)) continue;
    longest.at = at;
    longest.length = length;
  }
  return longest;
}

function addRun(
  pairs: Alignment["pairs"],
  inPhrase: number,
  inPassage: number,
  length: number,
): void {
  for (let word = 0; word < length; word++) {
    pairs.push({ inPhrase: inPhrase + word, inPassage: inPassage + word });
  }
}

/** Smith-Waterman, with Gotoh's cheap long gaps. */
function alignAll(phrase: Word[], passage: Word[]): Alignment {
  const { rows, columns } = numbered(phrase, passage);
  const size = (rows.length + 1) * (columns.length + 1);
  const scores = size <= SHARED_TABLE.length ? SHARED_TABLE.fill(0, 0, size) : new Int32Array(size);
  const best = fillScores(scores, rows, columns);
  return { score: scores[best]!, pairs: pairsLeadingTo(best, scores, rows, columns) };
}

/** Numbers compare faster than strings. A word that is not in the phrase gets -1. */
function numbered(phrase: Word[], passage: Word[]): { rows: number[]; columns: number[] } {
  const numbers = new Map<string, number>();
  const rows: number[] = [];
  const columns: number[] = [];
  for (const { key } of phrase) {
    const number = numbers.get(key) ?? numbers.size;
    numbers.set(key, number);
    rows.push(number);
  }
  for (const { key } of passage) columns.push(numbers.get(key) ?? -1);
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
