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
  backs_aspects: z.array(z.int().min(1).max(MOST_ASPECTS)).max(MOST_ASPECTS),
});

interface ReplyLink {
  id: string;
  relation: "repeats" | "complements";
  other_id: string;
  rationale: string;
}

export interface EvidenceReply {
  aspects: string[];
  quotes: z.infer<typeof quoteSchema>[];
  links: ReplyLink[];
}

/** Every list has an end, since a small model may repeat itself until it is cut off. */
export function replySchema(candidateIds: string[]): z.ZodType<EvidenceReply> {
  const link = z.object({
    id: z.enum(candidateIds),
    relation: z.preprocess(inLowerCase, z.enum(["repeats", "complements"])),
    other_id: z.enum(candidateIds),
    rationale: z.string(),
  });
  return z.object({
    aspects: z.array(z.string().trim().min(1)).min(1).max(MOST_ASPECTS),
    quotes: z.array(quoteSchema).max(candidateIds.length),
    links: z.array(link).max(candidateIds.length),
  });
}

function leadsBackToItself(start: ReplyLink, repeats: ReplyLink[]): boolean {
  const reached = new Set([start.other_id]);
  for (const id of reached) {
    for (const link of repeats) if (link.id === id) reached.add(link.other_id);
  }
  return reached.has(start.id);
}

/** Whether the reply agrees with itself. A quote that is not in its source is dropped, not repaired. */
export function inconsistencies({ aspects, quotes, links }: EvidenceReply): string[] {
  const problems: string[] = [];
  for (const [at, { backs_aspects: numbers }] of quotes.entries()) {
    if (numbers.some((number) => number > aspects.length)) {
      problems.push(`quotes[${at}].backs_aspects may hold only 1 to ${aspects.length}.`);
    }
  }
  const listed = new Set(quotes.map(({ id }) => id));
  // That a quote repeats itself is true and harmless, so it is not worth a repair.
  const repeats = links.filter((link) => link.relation === "repeats" && link.id !== link.other_id);
  for (const [at, link] of links.entries()) {
    if (!listed.has(link.id) || !listed.has(link.other_id)) {
      problems.push(`links[${at}] must name two ids that are in "quotes".`);
    } else if (repeats.includes(link) && leadsBackToItself(link, repeats)) {
      problems.push(`links[${at}] goes round in a circle. The quote to keep repeats no other.`);
    }
  }
  return problems;
}
