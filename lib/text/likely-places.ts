import { foldWithMap } from "@/lib/text/fold";
import { lookUpGrams } from "@/lib/text/gram-index";
import { itemAt } from "@/lib/text/item-at";
import { derivedOffset, originalOffset } from "@/lib/text/offset-map";
import type { SearchableText } from "@/lib/text/search";
import { countWhile } from "@/lib/text/sorted";
import type { Span } from "@/lib/text/span";

/** A gram that occurs more often than this says little, so only its first places vote. */
const VOTES_PER_GRAM = 24;
/** How far a few added or dropped words move the rest of a phrase, in characters. */
const DRIFT = 32;
/** Room round a place for the words that the phrase may have skipped. */
const MARGIN = 100;
const MAX_PLACES = 6;

interface Vote {
  /** Where the phrase would start, in the folded text. */
  start: number;
  weight: number;
}

/** The stretches of `within` that share most letters with the phrase, best first. */
export function likelyPlaces(source: SearchableText, phrase: string, within: Span): Span[] {
  const { codes, map } = source.folded;
  const pattern = foldWithMap(phrase, source.foldCase).codes;
  const toFolded = (offset: number): number => derivedOffset(map, offset, codes.length);
  const toOriginal = (offset: number): number =>
    originalOffset(map, Math.min(codes.length, Math.max(0, offset)));

  const votes = castVotes(source, pattern, [toFolded(within[0]), toFolded(within[1])]);
  return strongestStarts(votes).map((start) => [
    Math.max(within[0], toOriginal(start - MARGIN)),
    Math.min(within[1], toOriginal(start + pattern.length + DRIFT + MARGIN)),
  ]);
}

function castVotes({ grams }: SearchableText, pattern: Uint16Array, [from, to]: Span): Vote[] {
  const votes: Vote[] = [];
  for (const { at, first, count } of lookUpGrams(grams, pattern)) {
    const skipped =
      from > 0 ? countWhile(count, (hit) => itemAt(grams.offsets, first + hit) < from) : 0;
    const last = Math.min(count, skipped + VOTES_PER_GRAM);
    const weight = 1 / Math.log2(count + 3);
    for (let hit = skipped; hit < last && itemAt(grams.offsets, first + hit) < to; hit++) {
      votes.push({ start: itemAt(grams.offsets, first + hit) - at, weight });
    }
  }
  return votes;
}

function strongestStarts(votes: Vote[]): number[] {
  // Each vote counts in two overlapping cells, so that no cell's edge divides a passage's votes.
  const cells = new Map<number, number>();
  for (const { start, weight } of votes) {
    const cell = Math.floor(start / DRIFT);
    cells.set(cell, (cells.get(cell) ?? 0) + weight);
    cells.set(cell - 1, (cells.get(cell - 1) ?? 0) + weight);
  }
  let best = 0;
  for (const weight of cells.values()) best = Math.max(best, weight);
  const contenders: { cell: number; weight: number }[] = [];
  cells.forEach((weight, cell) => {
    if (weight >= best / 2) contenders.push({ cell, weight });
  });
  contenders.sort((first, second) => second.weight - first.weight || first.cell - second.cell);

  const chosen: number[] = [];
  for (const { cell } of contenders) {
    if (chosen.every((other) => Math.abs(other - cell) > 1)) chosen.push(cell);
    if (chosen.length === MAX_PLACES) break;
  }
  return chosen.map((cell) => cell * DRIFT + DRIFT / 2);
}
