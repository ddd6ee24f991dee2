// Tells whether a text repeats the words of others, whatever became of their case and punctuation.
import { UNSPACED } from "./characters";
import { foldText } from "./fold";
import { itemAt } from "./item-at";
import { countWhile } from "./sorted";

/** Shorter runs of words recur by chance. */
const WORDS_IN_A_RUN = 8;

/** A whole sentence is less likely to, so it may be shorter. */
const WORDS_IN_A_SENTENCE = 5;

/** In a script written without spaces, each letter counts as a word. */
const WORD = new RegExp(`(?=\\p{L})[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+`, "gu");

const SENTENCE_END = /[.!?]\s|[。！？]|\n\s*\n/;

const FNV_START = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const OTHER_PRIME = 0x5bd1e995;

function hashWord(word: string): number {
  let hash = FNV_START;
  for (let at = 0; at < word.length; at += 1) {
    hash = Math.imul(hash ^ word.charCodeAt(at), FNV_PRIME);
  }
  return hash;
}

function hashedWords(text: string): Int32Array {
  const words = foldText(text).toLowerCase().matchAll(WORD);
  return Int32Array.from(words, ([word]) => hashWord(word));
}

/** Of 53 bits, which a number holds exactly. The runs of a long book would not fit as strings. */
function hashRun(words: Int32Array): number {
  let [high, low] = [FNV_START, FNV_START];
  for (const word of words) {
    high = Math.imul(high ^ (high >>> 15) ^ word, FNV_PRIME);
    low = Math.imul(low ^ (low >>> 13) ^ word, OTHER_PRIME);
  }
  return (high >>> 0) * 2 ** 21 + (low >>> 11);
}

function* runsOf(words: Int32Array, length: number): Generator<number> {
  for (let end = length; end <= words.length; end += 1) {
    yield hashRun(words.subarray(end - length, end));
  }
}

function* tellingRuns(texts: Iterable<string>): Generator<number> {
  for (const text of texts) {
    yield* runsOf(hashedWords(text), WORDS_IN_A_RUN);
    for (const sentence of text.split(SENTENCE_END)) {
      const words = hashedWords(sentence);
      const isShort = words.length >= WORDS_IN_A_SENTENCE && words.length < WORDS_IN_A_RUN;
      if (isShort) yield hashRun(words);
    }
  }
}

export type EchoTest = (text: string) => boolean;

export function echoesOf(originals: Iterable<string>): EchoTest {
  const known = Float64Array.from(tellingRuns(originals)).sort();
  const isKnown = (run: number): boolean => {
    return known[countWhile(known.length, (at) => itemAt(known, at) < run)] === run;
  };
  return (text) => {
    const words = hashedWords(text);
    for (let length = WORDS_IN_A_SENTENCE; length <= WORDS_IN_A_RUN; length += 1) {
      for (const run of runsOf(words, length)) if (isKnown(run)) return true;
    }
    return false;
  };
}
