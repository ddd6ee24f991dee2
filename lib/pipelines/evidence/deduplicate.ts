import { termsOf } from "@/lib/checks/support/terms";
import { isSamePlace, type Judged, type Link, textOf } from "./judgement";
import { disagree, similarity } from "./likeness";
import { byRank, byStrength } from "./rank";

export interface Removed {
  quote: Judged;
  rationale: string;
}

/** Each quote that is kept, with the duplicates that it stands for. */
export type Clusters = Map<Judged, Removed[]>;

function linkBetween(
  one: Judged,
  other: Judged,
  kind: Link["kind"],
  links: Link[],
): Link | undefined {
  const leads = ({ from, to }: Link, start: Judged, end: Judged): boolean =>
    isSamePlace(from, start) && isSamePlace(to, end);
  return links.find(
    (link) => link.kind === kind && (leads(link, one, other) || leads(link, other, one)),
  );
}

/** The strongest; then one that the model did not call the duplicate; then the most specific. */
function inOrderOfKeeping(quotes: Judged[], links: Link[]): Judged[] {
  const isCalledDuplicate = (quote: Judged): boolean =>
    links.some(({ kind, from }) => kind === "duplicate" && isSamePlace(from, quote));
  return quotes
    .map((quote) => ({
      quote,
      yields: Number(isCalledDuplicate(quote)),
      detail: new Set(termsOf(textOf(quote))).size,
    }))
    .sort(
      (one, other) =>
        byStrength(one.quote, other.quote) ||
        one.yields - other.yields ||
        other.detail - one.detail ||
        byRank(one.quote, other.quote),
    )
    .map(({ quote }) => quote);
}

export function deduplicate(quotes: Judged[], links: Link[], threshold: number): Clusters {
  const clusters: Clusters = new Map();

  function whyDuplicate(quote: Judged, kept: Judged, removed: Removed[]): string | null {
    if (isSamePlace(quote, kept)) return "It is from the same place in the source.";
    const [text, keptText] = [textOf(quote), textOf(kept)];
    const score = similarity(text, keptText);
    const [link] = [kept, ...removed.map((each) => each.quote)].flatMap(
      (member) => linkBetween(quote, member, "duplicate", links) ?? [],
    );
    if ((score <= threshold && !link) || disagree(text, keptText)) return null;
    if (!link) return `Its words are ${Math.round(score * 100)}% alike.`;
    return `The model found that it says the same. ${link.rationale}`.trim();
  }

  function joinCluster(quote: Judged): boolean {
    for (const [kept, removed] of clusters) {
      const rationale = whyDuplicate(quote, kept, removed);
      if (rationale === null) continue;
      removed.push({ quote, rationale });
      return true;
    }
    return false;
  }

  for (const quote of inOrderOfKeeping(quotes, links)) {
    if (!joinCluster(quote)) clusters.set(quote, []);
  }
  return clusters;
}

/** Groups ranked quotes that complete each other, at most one from each source, under the best of them. */
export function mergeComplements(ranked: Judged[], links: Link[]): Judged[][] {
  const groups: Judged[][] = [];
  for (const quote of ranked) {
    const group = groups.find(
      (members) =>
        members.every(({ source }) => source !== quote.source) &&
        members.some((member) => linkBetween(quote, member, "complement", links)),
    );
    if (group) group.push(quote);
    else groups.push([quote]);
  }
  return groups;
}
