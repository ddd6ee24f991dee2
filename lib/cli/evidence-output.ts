import type {
  EvidenceEntry,
  EvidenceQuote,
  EvidenceSet,
} from "@/lib/pipelines/evidence/evidence-set";
import { squeezeSpaces } from "@/lib/text/words";

function quoteLines(quote: EvidenceQuote, role: string): string[] {
  return [
    `${quote.id} ${role}, relevance ${quote.relevance.toFixed(2)}, ${quote.sourceId}, ${quote.location}`,
    `  "${squeezeSpaces(quote.text)}"`,
  ];
}

function entryLines({ quotes, duplicates }: EvidenceEntry): string[] {
  const roleOf = ({ strength }: EvidenceQuote, at: number): string =>
    (strength?.replace("_", " ") ?? "not judged") +
    (at > 0 ? `, merged with ${quotes[0]?.id}` : "");
  return [
    ...quotes.flatMap((quote, at) => quoteLines(quote, roleOf(quote, at))),
    ...duplicates
      .flatMap((quote) => quoteLines(quote, `duplicate of ${quote.keptId}`))
      .map((line) => `  ${line}`),
  ];
}

export function evidenceLines(set: EvidenceSet): string[] {
  const { coverage, log, reviewReasons } = set;
  const review = reviewReasons.length > 0 ? "yes" : "no";
  return [
    ...set.entries.flatMap(entryLines),
    ...set.contradictions.flatMap((quote) => quoteLines(quote, "may contradict, left out")),
    ...coverage.missing.map((aspect) => `missing: ${squeezeSpaces(aspect)}`),
    `quotes=${log.outputQuotes} dropped=${log.groundingFailures.length} verdict=${coverage.verdict} review=${review}`,
  ];
}

export function evidenceNotes({ entries, warnings, reviewReasons, log }: EvidenceSet): string[] {
  const aboutQuotes = entries
    .flatMap(({ quotes }) => quotes)
    .flatMap((quote) => quote.warnings.map(({ message }) => `warning: ${quote.id}: ${message}`));
  return [
    ...warnings.map(({ message }) => `warning: ${message}`),
    ...aboutQuotes,
    ...log.groundingFailures.map(
      ({ modelText, reason }) => `dropped: The model wrote ${JSON.stringify(modelText)}. ${reason}`,
    ),
    ...reviewReasons.map(({ message }) => `review: ${message}`),
  ];
}
