import { foldText } from "@/lib/text/fold";
import { squeezeSpaces } from "@/lib/text/words";
import { assemble } from "../assemble";
import type { Coverage, EvidenceSet } from "../evidence-set";
import { type Judged, type Judgement, type Link, NO_JUDGEMENT, type Passage } from "../judgement";
import { type EvidenceRequest, type Inquiry, toInquiry } from "../request";
import { isNamedBy, type Located, locateQuote } from "./locate";
import type { OutsideOutput, OutsideQuote } from "./read-output";
import { isMerged, referencesOf } from "./references";

type Locations = Map<OutsideQuote, Located[]>;

function quotesIn({ evidence_set: entries, contradictions }: OutsideOutput): OutsideQuote[] {
  return [
    ...entries,
    ...entries.flatMap((entry) => [...entry.merged_quotes, ...entry.duplicates]),
    ...contradictions.map((quote) => ({ ...quote, support_strength: "contradicts" }) as const),
  ];
}

function placesFor(quote: OutsideQuote | undefined, locations: Locations): Passage[] {
  return (quote && locations.get(quote))?.flatMap(({ place }) => place ?? []) ?? [];
}

function toJudged(quote: OutsideQuote, place: Passage): Judged {
  const strength = quote.support_strength ?? null;
  const contradicts = strength === "contradicts";
  const relevance = quote.relevance_score;
  return { ...place, relevance, strength: contradicts ? null : strength, contradicts, aspects: [] };
}

function linksOf(quote: OutsideQuote, locations: Locations): Link[] {
  const [from, ...otherParts] = placesFor(quote, locations);
  if (from === undefined) return [];
  const rationale = quote.deduplication_rationale ?? "";
  const named = referencesOf(quote, [...locations.keys()]).flatMap(({ kind, to }) =>
    to === quote ? [] : placesFor(to, locations).map((place) => ({ kind, to: place })),
  );
  const parts = otherParts.map((to) => ({ kind: "complement", to }) as const);
  return [...named, ...parts].map((link) => ({ ...link, from, rationale }));
}

function slipsIn(quote: OutsideQuote, locations: Locations): string[] {
  const quotes = [...locations.keys()];
  const subject = `Quote ${quotes.indexOf(quote) + 1} of the file`;
  const slips = referencesOf(quote, quotes)
    .filter(({ kind, to }) => kind === "duplicate" && (to === undefined || to === quote))
    .map(
      ({ written }) =>
        `${subject} is called a duplicate of "${written}", which is no other quote there.`,
    );
  const [place] = placesFor(quote, locations);
  if (place && !isMerged(quote) && !isNamedBy(quote, place.source)) {
    slips.push(`${subject} names "${quote.doc_id}", but its words are in ${place.source.id}.`);
  }
  return slips;
}

function isSameClaim(one: string, other: string): boolean {
  const plain = (claim: string): string => squeezeSpaces(foldText(claim, true)).replace(/\.$/, "");
  return plain(one) === plain(other);
}

function warningsAbout(output: OutsideOutput, { claim }: Inquiry, locations: Locations): string[] {
  const quotes = [...locations.keys()];
  const warnings = quotes.flatMap((quote) => slipsIn(quote, locations));
  if (output.claim && !isSameClaim(output.claim, claim)) {
    warnings.push(`The file is about another claim: "${output.claim}"`);
  }
  if (quotes.some(({ support_strength: strength }) => !strength)) {
    warnings.push(
      "The file gives no support_strength for some quotes. They are ranked by relevance alone.",
    );
  }
  return warnings;
}

function statedCoverage({ coverage_assessment: stated }: OutsideOutput): Coverage | null {
  if (!stated) return null;
  const { claim_aspects_covered: covered, missing_aspects: missing } = stated;
  return { covered, missing, verdict: stated.sufficiency_verdict };
}

/** Holds a model's output made elsewhere to the same matcher and the same rules as our own calls. */
export function verifyOutput(request: EvidenceRequest, output: OutsideOutput): EvidenceSet {
  const inquiry = toInquiry(request);
  const quotes = quotesIn(output);
  const locations: Locations = new Map(
    quotes.map((quote) => [quote, locateQuote(quote, inquiry.sources)]),
  );
  const reason = "It is not a quote of three words or more from any of the sources.";
  const judgement: Judgement = {
    ...NO_JUDGEMENT,
    quotes: quotes.flatMap((quote) =>
      placesFor(quote, locations).map((place) => toJudged(quote, place)),
    ),
    links: quotes.flatMap((quote) => linksOf(quote, locations)),
    statedCoverage: statedCoverage(output),
    failures: [...locations].flatMap(([{ doc_id: named }, parts]) =>
      parts.filter(({ place }) => !place).map(({ modelText }) => ({ modelText, named, reason })),
    ),
    warnings: warningsAbout(output, inquiry, locations).map((message) => ({
      code: "outside-output",
      message,
    })),
  };
  const origin = {
    method: "outside",
    model: null,
    inputQuotes: quotes.length,
    repairs: 0,
  } as const;
  return assemble(inquiry, judgement, origin);
}
