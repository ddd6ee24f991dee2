import { itemAt } from "@/lib/text/item-at";
import { countWhile } from "@/lib/text/sorted";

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
  const last = map.derived.length - 1;
  if (original - derived === itemAt(map.original, last) - itemAt(map.derived, last)) return;
  map.derived.push(derived);
  map.original.push(original);
}

export function originalOffset(map: OffsetMap, offset: number): number {
  const entry = countWhile(map.derived.length, (index) => itemAt(map.derived, index) <= offset) - 1;
  return itemAt(map.original, entry) + offset - itemAt(map.derived, entry);
}

/** The first derived offset, up to `length`, that comes from `offset` or later. */
export function derivedOffset(map: OffsetMap, offset: number, length: number): number {
  return countWhile(length, (derived) => originalOffset(map, derived) < offset);
}
