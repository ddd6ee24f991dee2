/* eslint-disable @typescript-eslint/no-non-null-assertion -- inner loops over typed arrays, within bounds that are set here */
import { foldWithMap } from "@/lib/text/fold";
import { firstPlaceFrom, type GramIndex, placesIn } from "@/lib/text/gram-index";
import { type Grams, gramsOfPattern } from "@/lib/text/grams";
import { derivedOffset, originalOffset } from "@/lib/text/offset-map";
import type { SearchableText } from "@/lib/text/search";
import type { Span } from "@/lib/text/span";
import { Tally } from "@/lib/text/tally";

/** A gram that occurs more often than this says little, so only its first places vote. */
const VOTES_PER_GRAM = 24;
/** How far a few added or dropped words move the rest of a phrase, in characters. */
const DRIFT = 32;
/** Room for a word on each side of a place, which shows that the passage ends there. */
const SLACK = 12;
const MAX_PLACES = 6;
/** A place needs this share of the best place's votes to be worth a closer look. */
const CONTENDING_SHARE = 0.5;

/** A long phrase first lets one in this many runs of its grams vote, which nearly always settles it. */
const SAMPLING = 3;
const SHORTEST_SAMPLED = 50;
/** Weights are whole numbers, which add up faster than fractions. */
const UNIT = 2 ** 12;
/** The votes of four rare grams, which chance does not bring together. */
const CONVINCING_WEIGHT = 1.6 * UNIT;

const WEIGHTS = Int32Array.from({ length: 128 }, (_, places) => weightOf(places));

/** Shared by all searches, and as large as the longest source so far has needed. */
let sharedTally = new Tally(0);

/**
 * The stretches of `within` that share most letters with the phrase, best first. Each is as long as
 * the phrase and a few words more, so a phrase that skips many words reaches past it.
 */
export function likelyPlaces(source: SearchableText, phrase: string, within: Span): Span[] {
  const { codes, map } = source.folded;
  const pattern = foldWithMap(phrase, source.foldCase).codes;
  const toFolded = (offset: number): number => derivedOffset(map, offset, codes.length);
  const toOriginal = (offset: number): number =>
    originalOffset(map, Math.min(codes.length, Math.max(0, offset)));

  const range: Span = [toFolded(within[0]), toFolded(within[1])];
  return strongestStarts(source, pattern, range).map((start) => [
    Math.max(within[0], toOriginal(start - SLACK)),
    Math.min(within[1], toOriginal(start + pattern.length + 2 * DRIFT + SLACK)),
  ]);
}

/** The pattern would start in the folded text within twice DRIFT characters after each of these. */
function strongestStarts(source: SearchableText, pattern: Uint16Array, range: Span): number[] {
  // A phrase may overhang the start of the text, so the first cells lie before it.
  const cellsBefore = Math.ceil(pattern.length / DRIFT) + 1;
  const cells = cellsBefore + Math.ceil(source.folded.codes.length / DRIFT);
  if (sharedTally.cells < cells) sharedTally = new Tally(Math.ceil(cells * 1.1));
  const voters = gramsOfPattern(pattern, source.grams);
  const leadersAfter = (sampling: number): number[] => {
    sharedTally.clear();
    castVotes(source.grams, voters, sampling, range, cellsBefore * DRIFT);
    return separateLeaders();
  };

  let chosen = pattern.length >= SHORTEST_SAMPLED ? leadersAfter(SAMPLING) : [];
  const isSettled = chosen.length === 1 && sharedTally.weightOf(chosen[0]!) >= CONVINCING_WEIGHT;
  if (!isSettled) chosen = leadersAfter(1);
  return chosen.map((cell) => (cell - cellsBefore) * DRIFT);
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
function castVotes(
  index: GramIndex,
  { count, buckets, offsets }: Grams,
  sampling: number,
  range: Span,
  shift: number,
): void {
  const { stride } = index;
  // Grams are taken in runs as long as the index's stride, since it holds one gram of each such run.
  // The index is too large for the processor's cache. In a loop of their own, its reads overlap.
  const voters: number[] = [];
  for (let run = 0; run < count; run += sampling * stride) {
    for (let gram = run; gram < run + stride && gram < count; gram++) {
      if (placesIn(index, buckets[gram]!) > 0) voters.push(gram);
    }
  }
  for (const gram of voters) vote(index, buckets[gram]!, range, shift - offsets[gram]!);
}

function vote(index: GramIndex, bucket: number, range: Span, shift: number): void {
  const { starts, offsets } = index;
  const places = placesIn(index, bucket);
  const weight = places < WEIGHTS.length ? WEIGHTS[places]! : weightOf(places);
  const first = firstPlaceFrom(index, bucket, range[0]);
  const end = Math.min(starts[bucket + 1]!, first + VOTES_PER_GRAM);
  for (let place = first; place < end && offsets[place]! < range[1]; place++) {
    sharedTally.add(((offsets[place]! + shift) / DRIFT) | 0, weight);
  }
}

function weightOf(places: number): number {
  return Math.round(UNIT / Math.log2(places + 3));
}
