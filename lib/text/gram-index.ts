/* eslint-disable @typescript-eslint/no-non-null-assertion -- inner loops over typed arrays, within bounds that are set here */
import { type Grams, type GramShape, gramsOfPattern, gramsOfText } from "@/lib/text/grams";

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
const FEW_PLACES = 1;

export function buildGramIndex(codes: Uint16Array): GramIndex {
  const [size, stride] = codes.length > LONG_TEXT ? [8, 3] : [4, 1];
  const bits = Math.min(24, Math.max(8, Math.ceil(Math.log2(codes.length / stride + 1))));
  const grams = gramsOfText(codes, { size, bits }, stride);

  // A counting sort. Each loop is a function, so that the engine compiles it once and by itself.
  const starts = new Int32Array(2 ** bits + 1);
  const offsets = new Int32Array(grams.count);
  countBuckets(grams, starts);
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
  const { count, buckets } = gramsOfPattern(pattern, index);
  if (count < stride) return null;
  const probes: Probe[] = [];
  for (let phase = 0; phase < stride; phase++) {
    let rarest = phase;
    let fewest = index.offsets.length + 1;
    for (let gram = phase; gram < count && fewest > FEW_PLACES; gram += stride) {
      const places = placesIn(index, buckets[gram]!);
      if (places >= fewest) continue;
      rarest = gram;
      fewest = places;
    }
    probes.push({ bucket: buckets[rarest]!, lettersBefore: rarest });
  }
  return probes;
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

function countBuckets({ count, buckets }: Grams, sizes: Int32Array): void {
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
