// The browser imports this file too.

export const TIER_MEANINGS: Record<number, string> = {
  1: "Official or peer-reviewed",
  2: "Recognised experts",
  3: "Individual writing or preprints",
  4: "Crowd-sourced, machine-written or biased",
};

export const LONGEST_RATIONALE = 2000;

export function tierInWords(tier: number): string {
  return `Tier ${tier}: ${(TIER_MEANINGS[tier] ?? "").toLowerCase()}`;
}
