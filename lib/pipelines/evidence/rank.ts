import { STRENGTHS } from "./evidence-set";
import type { Judged } from "./judgement";

const NO_TIER = 5;

/** A quote that nobody has judged comes after all that have been. */
export function byStrength(one: Judged, other: Judged): number {
  const placeOf = ({ strength }: Judged): number =>
    strength === null ? STRENGTHS.length : STRENGTHS.indexOf(strength);
  return placeOf(one) - placeOf(other);
}

/** Support, then relevance, then the more recent source, then the more authoritative. */
export function byRank(one: Judged, other: Judged): number {
  return (
    byStrength(one, other) ||
    other.relevance - one.relevance ||
    (other.source.date ?? "").localeCompare(one.source.date ?? "") ||
    (one.source.tier ?? NO_TIER) - (other.source.tier ?? NO_TIER)
  );
}
