/* eslint-disable @typescript-eslint/no-non-null-assertion -- inner loops over typed arrays, within bounds that are set here */
import { foldWithMap } from "@/lib/text/fold";
import { firstPlaceFrom, type GramIndex, placesIn } from "@/lib/text/gram-index";
import { GramReader } from "@/lib/text/gram-reader";
import { derivedOffset, originalOffset } from "@/lib/text/offset-map";
import type { SearchableText } from "@/lib/text/search";
import type { Span } from "@/lib/text/span";
import { Tally } from "@/lib/text/tally";

/** A gram that occurs more often than this says little, so only its first places vote. */
const VOTES_PER_GRAM = 24;
/** How far a few added or dropped words move the rest of a phrase, in characters. */
const DRIFT = 32;
/** Room round a place for the words that the phrase may have skipped. */
const MARGIN = 100;
const MAX_PLACES = 6;
/** A place needs this share of the best place's votes to be worth a closer look. */
const CONTENDING_SHARE = 0.5;

/** A long phrase first lets one in this many runs of its grams vote, which nearly always settles it. */
const SAMPLING = 3;
const SHORTEST_SAMPLED = 50;
/** The votes of four rare grams, which chance does not bring together. */
const CONVINCING_WEIGHT = 1.6;

const WEIGHTS = Float64Array.from({ length: 1024 }, (_, places) => weightOf(places));

/** Shared by all searches, and as large as the longest source so far has needed. */
let sharedTally = new Tally(0);

/** The stretches of `within` that share most letters with the phrase, best first. */
export function likelyPlaces(source: SearchableText, phrase: string, within: Span): Span[] {
  const { codes, map } = source.folded;
  const pattern = foldWithMap(phrase, source.foldCase).codes;
  const toFolded = (offset: number): number => derivedOffset(map, offset, codes.length);
  const toOriginal = (offset: number): number =>
    originalOffset(map, Math.min(codes.length, Math.max(0, offset)));

  const range: Span = [toFolded(within[0]), toFolded(within[1])];
  return strongestStarts(source, pattern, range).map((start) => [
    Math.max(within[0], toOriginal(start - MARGIN)),
    Math.min(within[1], toOriginal(start + pattern.length + DRIFT + MARGIN)),
  ]);
}

/** Where the pattern would start in the folded text, to the nearest DRIFT characters. */
function strongestStarts(source: SearchableText, pattern: Uint16Array, range: Span): number[] {
  // A phrase may overhang the start of the text, so the first cells lie before it.
  const cellsBefore = Math.ceil(pattern.length / DRIFT) + 1;
  const cells = cellsBefore + Math.ceil(source.folded.codes.length / DRIFT);
  if (sharedTally.cells < cells) sharedTally = new Tally(Math.ceil(cells * 1.1));
  const leadersAfter = (sampling: number): number[] => {
    sharedTally.clear();
    castVotes(source.grams, gramsOf(pattern, source.grams, sampling), range, cellsBefore);
    return separateLeaders();
  };

  let chosen = pattern.length >= SHORTEST_SAMPLED ? leadersAfter(SAMPLING) : [];
  const isSettled = chosen.length === 1 && sharedTally.weightOf(chosen[0]!) >= CONVINCING_WEIGHT;
  if (!isSettled) chosen = leadersAfter(1);
  return chosen.map((cell) => (cell - cellsBefore) * DRIFT + DRIFT / 2);
}

function separateLeaders(): number[] {
  const chosen: number[] = [];
  for (const cell of sharedTally.leaders(CONTENDING_SHARE)) {
    if (chosen.every((other) => Math.abs(other - cell) > 1)) chosen.push(cell);
    if (chosen.length === MAX_PLACES) break;
  }
  return chosen;
}

/** Each gram of the pattern votes for the starts that its places imply, a rare gram more strongly. */
function castVotes(grams: GramIndex, voters: Voters, range: Span, cellsBefore: number): void {
  const [from, to] = range;
  const { buckets, offsets } = voters;
  // The index is too large for the processor's cache. In loops of their own, these reads overlap.
  const sizes = buckets.map((bucket) => placesIn(grams, bucket));
  const firsts = buckets.map((bucket) => firstPlaceFrom(grams, bucket, from));

  buckets.forEach((bucket, gram) => {
    const first = firsts[gram]!;
    const end = Math.min(grams.starts[bucket + 1]!, first + VOTES_PER_GRAM);
    const weight = WEIGHTS[sizes[gram]!] ?? weightOf(sizes[gram]!);
    const shift = cellsBefore * DRIFT - offsets[gram]!;
    for (let place = first; place < end && grams.offsets[place]! < to; place++) {
      // A vote counts in two overlapping cells, so that no cell's edge divides a passage's votes.
      const cell = ((grams.offsets[place]! + shift) / DRIFT) | 0;
      sharedTally.add(cell, weight);
      sharedTally.add(cell - 1, weight);
    }
  });
}

interface Voters {
  buckets: number[];
  offsets: number[];
}

/** Grams are taken in runs as long as the index's stride, since it holds one gram of each such run. */
function gramsOf(pattern: Uint16Array, index: GramIndex, sampling: number): Voters {
  const { stride } = index;
  const buckets: number[] = [];
  const offsets: number[] = [];
  const reader = new GramReader(pattern, index);
  for (let steps = 1; reader.advance(steps);) {
    buckets.push(reader.bucket());
    offsets.push(reader.offset());
    steps = buckets.length % stride === 0 ? 1 + (sampling - 1) * stride : 1;
  }
  return { buckets, offsets };
}

function weightOf(places: number): number {
  return 1 / Math.log2(places + 3);
}
