import { z } from "zod";
import { STRENGTHS } from "./evidence-set";

const MOST_ASPECTS = 8;

/** Servers that enforce a schema may still change the case of a choice. */
export function inLowerCase(value: unknown): unknown {
  return typeof value === "string" ? value.trim().toLowerCase().replace(/[ -]/g, "_") : value;
}

export const strengthSchema = z.preprocess(inLowerCase, z.enum([...STRENGTHS, "contradicts"]));

const quoteSchema = z.object({
  id: z.string(),
  quote_text: z.string(),
  support_strength: strengthSchema,
  relevance_score: z.number().min(0).max(1),
  backs_aspects: z.array(z.number()).max(MOST_ASPECTS),
  is_near_duplicate_of: z.string().nullable(),
  complements: z.string().nullable(),
  deduplication_rationale: z.string().nullable(),
});

type ReplyQuote = z.infer<typeof quoteSchema>;

export interface EvidenceReply {
  aspects: string[];
  quotes: ReplyQuote[];
}

/** Every list has an end, since a small model may repeat itself until it is cut off. */
export function replySchema(candidateCount: number): z.ZodType<EvidenceReply> {
  return z.object({
    aspects: z.array(z.string().trim().min(1)).min(1).max(MOST_ASPECTS),
    quotes: z.array(quoteSchema).max(candidateCount),
  });
}

function leadsBackToItself(quote: ReplyQuote, quotes: ReplyQuote[]): boolean {
  let next = quote.is_near_duplicate_of;
  for (let steps = 0; steps < quotes.length && next !== null; steps += 1) {
    if (next === quote.id) return true;
    next = quotes.find(({ id }) => id === next)?.is_near_duplicate_of ?? null;
  }
  return false;
}

function problemsOf(quote: ReplyQuote, { aspects, quotes }: EvidenceReply): string[] {
  const problems: string[] = [];
  for (const field of ["is_near_duplicate_of", "complements"] as const) {
    const named = quote[field];
    if (named !== null && (named === quote.id || !quotes.some(({ id }) => id === named))) {
      problems.push(`${field} must be null or the id of another quote in your list.`);
    }
  }
  if (problems.length === 0 && leadsBackToItself(quote, quotes)) {
    problems.push("is_near_duplicate_of goes round in a circle. Make it null for the one to keep.");
  }
  if (quote.backs_aspects.some((number) => aspects[number - 1] === undefined)) {
    problems.push(`backs_aspects may hold only whole numbers from 1 to ${aspects.length}.`);
  }
  return problems;
}

/** Whether the reply agrees with itself. A quote that is not in its source is dropped, not repaired. */
export function inconsistencies(reply: EvidenceReply): string[] {
  return reply.quotes.flatMap((quote, at) =>
    problemsOf(quote, reply).map((problem) => `quotes[${at}].${problem}`),
  );
}
