/* eslint-disable @typescript-eslint/no-non-null-assertion -- inner loops over typed arrays, within bounds that are set here */

/**
 * Finds where a run of letters occurs in folded text. Only letters and digits count, without their
 * case, so one index serves every script, both readings of a line-end hyphen, and near misses.
 */
export interface GramIndex {
  /** How many letters make a gram. */
  size: number;
  /** A gram is kept at every `stride`th letter, so a search must try that many in a row. */
  stride: number;
  /** The offsets of bucket `b` are `offsets[starts[b]]` up to `offsets[starts[b + 1]]`, rising. */
  starts: Int32Array;
  offsets: Int32Array;
  bits: number;
}

/** The places in the source that may hold the same gram as `at` in a pattern. */
export interface GramHits {
  at: number;
  /** How many letters of the pattern come before the gram. */
  lettersBefore: number;
  /** Indexes into `offsets`. */
  first: number;
  count: number;
}

/** Short grams find looser paraphrases; in a long text they would match nearly everywhere. */
const LONG_TEXT = 200_000;

export function isLetterCode(code: number): boolean {
  if (code < 0x80) {
    const small = code | 0x20;
    return (small >= 0x61 && small <= 0x7a) || (code >= 0x30 && code <= 0x39);
  }
  // Exactness does not matter beyond ASCII, since both sides are treated alike.
  return code >= 0xc0;
}

export function buildGramIndex(codes: Uint16Array): GramIndex {
  const [size, stride] = codes.length > LONG_TEXT ? [8, 3] : [4, 1];
  const bits = Math.min(24, Math.max(8, Math.ceil(Math.log2(codes.length / stride + 1))));
  const grams = gramsOf(codes, size, stride, bits);

  const starts = new Int32Array(2 ** bits + 1);
  for (let gram = 0; gram < grams.count; gram++) starts[grams.buckets[gram]!]!++;
  for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket]! += starts[bucket - 1]!;
  const offsets = new Int32Array(grams.count);
  for (let gram = grams.count - 1; gram >= 0; gram--) {
    offsets[--starts[grams.buckets[gram]!]!] = grams.offsets[gram]!;
  }
  return { size, stride, starts, offsets, bits };
}

export function lookUpGrams(index: GramIndex, pattern: Uint16Array): GramHits[] {
  const grams = gramsOf(pattern, index.size, 1, index.bits);
  const hits: GramHits[] = [];
  for (let gram = 0; gram < grams.count; gram++) {
    const bucket = grams.buckets[gram]!;
    const first = index.starts[bucket]!;
    const count = index.starts[bucket + 1]! - first;
    hits.push({ at: grams.offsets[gram]!, lettersBefore: gram, first, count });
  }
  return hits;
}

interface Grams {
  count: number;
  buckets: Int32Array;
  offsets: Int32Array;
}

function gramsOf(codes: Uint16Array, size: number, stride: number, bits: number): Grams {
  const capacity = Math.ceil(codes.length / stride);
  const buckets = new Int32Array(capacity);
  const offsets = new Int32Array(capacity);
  const recentOffsets = new Int32Array(size);
  // Each letter shifts the hash left, so a letter drops out of it after `size` steps.
  const shift = 32 / size;
  let hash = 0;
  let letters = 0;
  let count = 0;
  for (let offset = 0; offset < codes.length; offset++) {
    const code = codes[offset]!;
    if (!isLetterCode(code)) continue;
    hash = ((hash << shift) + Math.imul(smallLetter(code), 0x9e3779b1)) | 0;
    recentOffsets[letters++ % size] = offset;
    if (letters === size + count * stride) {
      buckets[count] = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> (32 - bits);
      offsets[count++] = recentOffsets[letters % size]!;
    }
  }
  return { count, buckets, offsets };
}

function smallLetter(code: number): number {
  if (code < 0x80) return code | 0x20;
  // Latin, Greek, Cyrillic and Armenian, which are the cased scripts in daily use, end here.
  return code < 0x590 ? String.fromCharCode(code).toLowerCase().charCodeAt(0) : code;
}
