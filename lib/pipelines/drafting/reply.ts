import { z } from "zod";

const MOST_OF_A_KIND = 6;
export const MOST_LEADS = 2;
export const RELATIONS = ["corroborates", "extends", "corrects", "contradicts"] as const;

const words = z.string().trim().min(1);

export const overviewSchema = z.object({
  problem_and_context: words,
  scope: words,
  critical_assessment: words,
  leads: z.array(words).max(MOST_LEADS),
});

const finding = z.object({
  quote: z.string(),
  label: words,
  number: z.string().nullable(),
  unit: z.string().nullable(),
  denominator: z.string().nullable(),
  date: z.string().nullable(),
});

const rule = z.object({ quote: z.string(), statement: words, binds: words });

const relation = z.object({
  quote: z.string(),
  seed_claim: z.number(),
  relation: z.enum(RELATIONS),
});

export const notesSchema = z.object({
  findings: z.array(finding).max(MOST_OF_A_KIND),
  rules: z.array(rule).max(MOST_OF_A_KIND),
  relations: z.array(relation).max(MOST_OF_A_KIND),
  other_quotes: z.array(z.object({ quote: z.string() })).max(MOST_OF_A_KIND),
  overview: overviewSchema,
});

export type Overview = z.infer<typeof overviewSchema>;
/** What a model made of one part of a source. */
export type Notes = z.infer<typeof notesSchema>;

export const QUOTED_LISTS = ["findings", "rules", "relations", "other_quotes"] as const;
