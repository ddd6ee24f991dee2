import { z } from "zod";
import { isObject } from "@/lib/formats/lists/json";
import { readOutside } from "@/lib/models/read-outside";
import { VERDICTS } from "../evidence-set";
import { inLowerCase, strengthSchema } from "../reply";

const MOST_QUOTES = 500;
const SCORE = "must be a number from 0 to 1";

const name = z.union([z.string(), z.number()], "must be a name or a number").transform(String);
const numeral = z
  .string()
  .regex(/^[\d.]+$/)
  .transform(Number);

/** The second set of field names, under the first's. */
function renameQuoteFields(quote: unknown): unknown {
  if (!isObject(quote)) return quote;
  const span = quote.source_span;
  const spanStart: unknown = isObject(span) ? span.start : Array.isArray(span) && span[0];
  return {
    quote_id: quote.id,
    doc_id: quote.source_document_id,
    span_start: quote.source_span_start ?? spanStart,
    ...quote,
    ...(quote.support_judged === false && { support_strength: null }),
  };
}

const quoteFields = z.object({
  quote_id: name.nullish(),
  quote_text: z.string("must be the quote's words"),
  doc_id: name,
  /** Only ever chooses between places where our matcher found the words. */
  span_start: z.number().catch(0),
  relevance_score: z
    .union([z.number(), numeral], SCORE)
    .pipe(z.number().min(0, SCORE).max(1, SCORE)),
  support_strength: strengthSchema.nullish(),
  deduplication_note: z.string().nullish(),
  is_near_duplicate_of: name.nullish(),
  deduplication_rationale: z.string().nullish(),
});
const quotes = z.array(z.preprocess(renameQuoteFields, quoteFields));

/** The lists that our own output adds, so that it can be checked again. */
const entryFields = quoteFields.extend({
  merged_quotes: quotes.default([]),
  duplicates: quotes.default([]),
});

const outputFields = z.object({
  claim: z.string().nullish(),
  evidence_set: z
    .array(
      z.preprocess(renameQuoteFields, entryFields),
      'must be a list of quotes, or be named "ranked_quotes"',
    )
    .max(MOST_QUOTES, `may hold ${MOST_QUOTES} quotes at most`),
  contradictions: quotes.default([]),
  coverage_assessment: z
    .object({
      claim_aspects_covered: z.array(z.string()).default([]),
      missing_aspects: z.array(z.string()).default([]),
      sufficiency_verdict: z.preprocess(inLowerCase, z.enum(VERDICTS)),
    })
    .nullish(),
});

function renameList(output: unknown): unknown {
  if (Array.isArray(output)) return { evidence_set: output };
  return isObject(output) ? { evidence_set: output.ranked_quotes, ...output } : output;
}

export type OutsideQuote = z.output<typeof quoteFields>;
export type OutsideOutput = z.output<typeof outputFields>;

/** Reads what a model wrote elsewhere, under either set of field names, as it was saved from a chat. */
export function readOutput(text: string): OutsideOutput {
  return readOutside(text, z.preprocess(renameList, outputFields), "an evidence set");
}
