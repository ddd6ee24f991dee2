import type { Constraints } from "./constraints";
import type { Judged } from "./judgement";
import { byRank, byStrength } from "./rank";
import type { Source } from "./request";

function preferencesMet({ date, tier }: Source, { preferAfter, preferTier }: Constraints): number {
  const isRecent = preferAfter !== null && date !== null && date > preferAfter;
  const isAuthoritative = preferTier !== null && tier !== null && tier <= preferTier;
  return Number(isRecent) + Number(isAuthoritative);
}

/** Moves the first quote from each source to the head of the queue. */
export function withEachSourceFirst(queue: Judged[]): Judged[] {
  const firsts = queue.filter(
    (quote) => queue.find(({ source }) => source === quote.source) === quote,
  );
  return [...new Set([...firsts, ...queue])];
}

/**
 * The quotes that get a place, in rank order. Each source's best goes first. A preferred date or tier
 * wins a place from a more relevant quote, but never from one that supports the claim more strongly.
 */
export function chooseQuotes(quotes: Judged[], constraints: Constraints): Judged[] {
  const queue = quotes
    .filter(({ relevance }) => relevance >= constraints.minRelevance)
    .sort(
      (one, other) =>
        byStrength(one, other) ||
        preferencesMet(other.source, constraints) - preferencesMet(one.source, constraints) ||
        byRank(one, other),
    );
  return withEachSourceFirst(queue).slice(0, constraints.maxQuotes).sort(byRank);
}
