import { countUpTo, countWhile } from "@/lib/text/sorted";

/**
 * Leads from a derived text back to the text it was made from. It has an entry only where the two
 * fall out of step: from `derived[i]` on, they advance together from `original[i]`.
 */
export interface OffsetMap {
  derived: number[];
  original: number[];
}

export function emptyOffsetMap(): OffsetMap {
  return { derived: [0], original: [0] };
}

/** Offsets must be recorded in rising order of `derived`. */
export function recordOffset(map: OffsetMap, derived: number, original: number): void {
  if (original - derived === shiftAt(map, map.derived.length - 1)) return;
  map.derived.push(derived);
  map.original.push(original);
}

export function originalOffset(map: OffsetMap, offset: number): number {
  return offset + shiftAt(map, countUpTo(map.derived, offset) - 1);
}

/** The first derived offset, up to `length`, that comes from `offset` or later. */
export function derivedOffset(map: OffsetMap, offset: number, length: number): number {
  // Most searches cover the whole text, so its two ends are answered without a search.
  if (offset <= 0) return 0;
  if (length > 0 && originalOffset(map, length - 1) < offset) return length;
  return countWhile(length, (derived) => originalOffset(map, derived) < offset);
}

/** How far the original is ahead of the derived text, from an entry on. */
function shiftAt({ derived, original }: OffsetMap, entry: number): number {
  return (original[entry] ?? 0) - (derived[entry] ?? 0);
}
