import { describeLocation } from "@/lib/checks/locator/describe";
import { findWarnings } from "@/lib/checks/meaning/find-warnings";
import { sha256 } from "@/lib/text/hash";
import { chooseQuotes } from "./choose";
import { assessCoverage } from "./coverage";
import { type Clusters, deduplicate, mergeComplements } from "./deduplicate";
import type { EvidenceEntry, EvidenceQuote, EvidenceSet } from "./evidence-set";
import { type Judged, type Judgement, textOf } from "./judgement";
import { byRank } from "./rank";
import type { Inquiry } from "./request";
import { reviewReasons } from "./review";

export interface Origin extends Pick<EvidenceSet, "method" | "model"> {
  inputQuotes: number;
  repairs: number;
}

function toQuote(quote: Judged, id: string): EvidenceQuote {
  const { source, span, relevance, strength } = quote;
  const { document } = source.index;
  return {
    id,
    sourceId: source.id,
    span,
    text: textOf(quote),
    location: describeLocation(document, span[0]),
    relevance,
    strength,
    warnings: findWarnings(document, [span], ["", ""]),
  };
}

function toEntry(
  group: Judged[],
  clusters: Clusters,
  idOf: (quote: Judged) => string,
): EvidenceEntry {
  return {
    quotes: group.map((quote) => toQuote(quote, idOf(quote))),
    duplicates: group.flatMap((kept) =>
      (clusters.get(kept) ?? []).map(({ quote, rationale }) => ({
        ...toQuote(quote, idOf(quote)),
        keptId: idOf(kept),
        rationale,
      })),
    ),
  };
}

/** Applies the method's rules, in the same way whoever judged the quotes. */
export function assemble(inquiry: Inquiry, judgement: Judgement, origin: Origin): EvidenceSet {
  const { claim, constraints } = inquiry;
  const { quotes, links } = judgement;
  const contradictions = quotes.filter(({ contradicts }) => contradicts).sort(byRank);
  const relevant = quotes.filter(
    ({ contradicts, relevance }) => !contradicts && relevance >= constraints.minRelevance,
  );
  const clusters = deduplicate(relevant, links, constraints.similarity);
  const distinct = relevant.filter((quote) => clusters.has(quote));
  const groups = mergeComplements(chooseQuotes(distinct, constraints), links);
  const chosen = groups.flat();
  const duplicates = chosen.flatMap((kept) => clusters.get(kept) ?? []).map(({ quote }) => quote);

  const shown = [...chosen, ...duplicates, ...contradictions];
  const idOf = (quote: Judged): string => `Q${shown.indexOf(quote) + 1}`;
  const set = {
    claim,
    method: origin.method,
    model: origin.model,
    entries: groups.map((group) => toEntry(group, clusters, idOf)),
    contradictions: contradictions.map((quote) => toQuote(quote, idOf(quote))),
    // A duplicate is shown with its entry, so what it backs is backed.
    coverage: assessCoverage(claim, [...chosen, ...duplicates], judgement),
    summary: {
      found: relevant.length,
      afterDeduplication: distinct.length,
      clusters: [...clusters.values()].filter((removed) => removed.length > 0).length,
    },
    warnings: judgement.warnings,
    log: {
      claimHash: sha256(claim),
      inputQuotes: origin.inputQuotes,
      outputQuotes: chosen.length,
      duplicateRate: (relevant.length - distinct.length) / Math.max(1, relevant.length),
      repairs: origin.repairs,
      groundingFailures: judgement.failures,
    },
  };
  return { ...set, reviewReasons: reviewReasons(set, constraints) };
}
