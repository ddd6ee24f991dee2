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

function linksIn({ quotes, links }: EvidenceReply, places: (Passage | undefined)[]): Link[] {
  return links.flatMap(({ id, relation, other_id: otherId, rationale }) => {
    const [from, to] = [id, otherId].map(
      (named) => places[quotes.findIndex((quote) => quote.id === named)],
    );
    const kind = relation === "repeats" ? "duplicate" : "complement";
    return from && to && from !== to ? [{ kind, from, to, rationale }] : [];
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
