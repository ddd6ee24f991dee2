import { plural } from "@/lib/text/plural";

const FIRST_WEAK_TIER = 3;
const MOST_WEAK_SHARE = 1 / 4;

/**
 * Advice when more than a quarter of the sources are in tiers 3 and 4. It never fails a check.
 * Null stands for a source with no tier yet, which counts on neither side.
 */
export function tierWarning(tiers: (number | null)[]): string | null {
  const given = tiers.filter((tier) => tier !== null);
  const weak = given.filter((tier) => tier >= FIRST_WEAK_TIER).length;
  if (weak <= given.length * MOST_WEAK_SHARE) return null;
  const sources =
    plural(given.length, "source") + (given.length < tiers.length ? " with a tier" : "");
  return `${weak} of ${sources} ${weak === 1 ? "is" : "are"} in tier 3 or 4, which is more than a quarter. Look for official, peer-reviewed or expert sources to add.`;
}
