import { itemAt } from "@/lib/text/item-at";
import type { GroundingFailure } from "./evidence-set";
import { placesOf } from "./ground";
import {
  contains,
  type Judged,
  type Judgement,
  type Link,
  NO_JUDGEMENT,
  type Passage,
} from "./judgement";
import { candidateId } from "./prompt";
import type { EvidenceReply } from "./reply";

/** The words decide which candidate is meant. The id only settles a tie. */
function placeAmong(candidates: Passage[], id: string, modelText: string): Passage | undefined {
  const named = candidates.filter((_, position) => candidateId(position) === id);
  for (const candidate of [...named, ...candidates]) {
    const place = placesOf(modelText, candidate.source).find((each) => contains(candidate, each));
    if (place) return place;
  }
  return undefined;
}

function linksIn({ quotes }: EvidenceReply, places: (Passage | undefined)[]): Link[] {
  return quotes.flatMap((quote, at) => {
    const named = { duplicate: quote.is_near_duplicate_of, complement: quote.complements };
    return (["duplicate", "complement"] as const).flatMap((kind) => {
      const [from, to] = [places[at], places[quotes.findIndex(({ id }) => id === named[kind])]];
      return from && to ? [{ kind, from, to, rationale: quote.deduplication_rationale ?? "" }] : [];
    });
  });
}

/** Keeps the quotes that our matcher finds among the candidates that the model was shown. */
export function groundReply(reply: EvidenceReply, candidates: Passage[]): Judgement {
  const places = reply.quotes.map(({ id, quote_text }) => placeAmong(candidates, id, quote_text));
  const quotes: Judged[] = [];
  const failures: GroundingFailure[] = [];
  for (const [at, quote] of reply.quotes.entries()) {
    const place = places[at];
    if (place === undefined) {
      const reason = "It is not a quote of three words or more from the sentences that were sent.";
      failures.push({ modelText: quote.quote_text, named: quote.id, reason });
      continue;
    }
    const strength = quote.support_strength;
    quotes.push({
      ...place,
      relevance: quote.relevance_score,
      strength: strength === "contradicts" ? null : strength,
      contradicts: strength === "contradicts",
      aspects: quote.backs_aspects.map((number) => itemAt(reply.aspects, number - 1)),
    });
  }
  const links = linksIn(reply, places);
  return { ...NO_JUDGEMENT, quotes, links, aspects: [...new Set(reply.aspects)], failures };
}
