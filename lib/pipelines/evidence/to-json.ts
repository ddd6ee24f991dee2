import { codePointSpans } from "@/lib/text/code-points";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import type { EvidenceEntry, EvidenceQuote, EvidenceSet } from "./evidence-set";
import type { EvidenceSource } from "./request";

type WriteQuote = (quote: EvidenceQuote) => object;

function quoteWriter(sources: readonly EvidenceSource[]): WriteQuote {
  const converters = new Map<string, (span: Span) => Span>();
  function inCodePoints({ sourceId, span }: EvidenceQuote): Span {
    const source = sources.find((each) => each.sourceId === sourceId);
    if (!source) throw new Error(`The set quotes ${sourceId}, which was not given.`);
    const convert = converters.get(sourceId) ?? codePointSpans(source.document.text);
    converters.set(sourceId, convert);
    return convert(span);
  }
  return (quote) => {
    const [start, end] = inCodePoints(quote);
    return {
      quote_id: quote.id,
      quote_text: quote.text,
      doc_id: quote.sourceId,
      span_start: start,
      span_end: end,
      location: quote.location,
      relevance_score: quote.relevance,
      warnings: quote.warnings.map(({ code, message }) => ({ code, message })),
    };
  };
}

function entryJson({ quotes, duplicates }: EvidenceEntry, writeQuote: WriteQuote): object {
  const ids = quotes.map(({ id }) => id);
  const write: WriteQuote = (quote) => ({
    ...writeQuote(quote),
    // The method has no value for "not judged", and this one claims the least.
    support_strength: quote.strength ?? "provides_context",
    support_judged: quote.strength !== null,
  });
  return {
    ...write(itemAt(quotes, 0)),
    deduplication_note: ids.length > 1 ? `merged_from_quotes_${ids.join("_and_")}` : "original",
    merged_quotes: quotes.slice(1).map(write),
    duplicates: duplicates.map((duplicate) => ({
      ...write(duplicate),
      deduplication_note: `near_duplicate_of_quote_id_${duplicate.keptId}`,
      kept_doc_id: itemAt(quotes, ids.indexOf(duplicate.keptId)).sourceId,
      deduplication_rationale: duplicate.rationale,
    })),
  };
}

/** The set as it leaves the program: the method's field names, and spans in code points. */
export function evidenceJson(set: EvidenceSet, sources: readonly EvidenceSource[]): object {
  const write = quoteWriter(sources);
  const { coverage, summary, log } = set;
  return {
    claim: set.claim,
    method: set.method,
    model: set.model,
    evidence_set: set.entries.map((entry) => entryJson(entry, write)),
    contradictions: set.contradictions.map(write),
    coverage_assessment: {
      claim_aspects_covered: coverage.covered,
      missing_aspects: coverage.missing,
      sufficiency_verdict: coverage.verdict,
    },
    deduplication_summary: {
      total_candidate_quotes_found: summary.found,
      quotes_after_deduplication: summary.afterDeduplication,
      near_duplicate_clusters_merged: summary.clusters,
    },
    human_review_flag: set.reviewReasons.length > 0,
    review_reasons: set.reviewReasons,
    warnings: set.warnings,
    log: {
      claim_hash: log.claimHash,
      input_quote_count: log.inputQuotes,
      output_quote_count: log.outputQuotes,
      deduplication_rate: Number(log.duplicateRate.toFixed(3)),
      repair_attempts: log.repairs,
      grounding_failures: log.groundingFailures.map(({ modelText, named, reason }) => ({
        model_text: modelText,
        named,
        reason,
      })),
    },
  };
}
