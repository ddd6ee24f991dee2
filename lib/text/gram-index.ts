/* eslint-disable @typescript-eslint/no-non-null-assertion -- inner loops over typed arrays, within bounds that are set here */
import { GramReader, type GramShape } from "@/lib/text/gram-reader";

/**
 * Finds where a run of letters occurs in folded text. Only letters and digits count, without their
 * case, so one index serves every script, both readings of a line-end hyphen, and near misses.
 */
export interface GramIndex extends GramShape {
  /** A gram is kept at every `stride`th letter, so a search must try that many in a row. */
  stride: number;
  /** The offsets of bucket `b` are `offsets[starts[b]]` up to `offsets[starts[b + 1]]`, rising. */
  starts: Int32Array;
  offsets: Int32Array;
}

/** A gram of a pattern, and the bucket that lists the places where the source may have it. */
export interface Probe {
  bucket: number;
  /** How many letters of the pattern come before the gram. */
  lettersBefore: number;
}

/** Short grams find looser paraphrases; in a long text they would match nearly everywhere. */
const LONG_TEXT = 200_000;
/** Trying this many places costs less than looking for a rarer gram. */
const FEW_PLACES = 2;

export function buildGramIndex(codes: Uint16Array): GramIndex {
  const [size, stride] = codes.length > LONG_TEXT ? [8, 3] : [4, 1];
  const bits = Math.min(24, Math.max(8, Math.ceil(Math.log2(codes.length / stride + 1))));
  const capacity = Math.ceil(codes.length / stride);
  const grams = { buckets: new Int32Array(capacity), offsets: new Int32Array(capacity) };
  const count = readGrams(new GramReader(codes, { size, bits }), stride, grams);

  // A counting sort. Each loop is a function, so that the engine compiles it once and by itself.
  const starts = new Int32Array(2 ** bits + 1);
  const offsets = new Int32Array(count);
  countBuckets(grams, count, starts);
  accumulate(starts);
  fillBuckets(grams, starts, offsets);
  return { size, bits, stride, starts, offsets };
}

/**
 * One rare gram from each phase of the stride, so that every occurrence of the pattern is in one of
 * their buckets. Null when the pattern has too few letters to be sure of that.
 */
export function probesFor(index: GramIndex, pattern: Uint16Array): Probe[] | null {
  const { stride } = index;
  const reader = new GramReader(pattern, index);
  const probes: Probe[] = [];
  let settled = 0;
  while (settled < stride && reader.advance()) {
    const bucket = reader.bucket();
    const lettersBefore = reader.lettersBefore();
    const rival = probes[lettersBefore % stride];
    const rivalPlaces = rival ? placesIn(index, rival.bucket) : Infinity;
    const places = placesIn(index, bucket);
    if (rivalPlaces <= FEW_PLACES || rivalPlaces <= places) continue;
    probes[lettersBefore % stride] = { bucket, lettersBefore };
    if (places <= FEW_PLACES) settled++;
  }
  return probes.length === stride ? probes : null;
}

export function placesIn({ starts }: GramIndex, bucket: number): number {
  return starts[bucket + 1]! - starts[bucket]!;
}

/** The index into `offsets` of the bucket's first place at or after `from`. */
export function firstPlaceFrom(index: GramIndex, bucket: number, from: number): number {
  let low = index.starts[bucket]!;
  let high = index.starts[bucket + 1]!;
  // Most searches are of the whole text, and end at the first test.
  while (low < high && index.offsets[low]! < from) {
    const middle = (low + high) >>> 1;
    if (index.offsets[middle]! < from) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The grams that are kept, in reading order. */
interface Grams {
  buckets: Int32Array;
  offsets: Int32Array;
}

function readGrams(reader: GramReader, stride: number, { buckets, offsets }: Grams): number {
  let count = 0;
  for (; reader.advance(stride); count++) {
    buckets[count] = reader.bucket();
    offsets[count] = reader.offset();
  }
  return count;
}

function countBuckets({ buckets }: Grams, count: number, sizes: Int32Array): void {
  for (let gram = 0; gram < count; gram++) sizes[buckets[gram]!]!++;
}

function accumulate(sizes: Int32Array): void {
  for (let bucket = 1; bucket < sizes.length; bucket++) sizes[bucket]! += sizes[bucket - 1]!;
}

/** Fills each bucket from its end, which leaves `ends` holding where the buckets start. */
function fillBuckets(grams: Grams, ends: Int32Array, sorted: Int32Array): void {
  const { buckets, offsets } = grams;
  for (let gram = sorted.length - 1; gram >= 0; gram--) {
    sorted[--ends[buckets[gram]!]!] = offsets[gram]!;
  }
}
