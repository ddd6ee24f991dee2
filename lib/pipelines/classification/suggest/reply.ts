import { z } from "zod";
import { inLowerCase } from "../../evidence/reply";
import { CHECK_ANSWERS } from "./suggestion";

const MOST_QUOTES = 2;

export const REPLY_TYPES = [
  "factual",
  "reasoning",
  "contextual",
  "true_fabrication",
  "none",
  "uncertain",
] as const;

const checkAnswer = z.preprocess(inLowerCase, z.enum(CHECK_ANSWERS));

/** A model writes in this order, so it has quoted and reasoned before it must choose. */
export const replySchema = z.object({
  quotes: z.array(z.object({ source_id: z.string(), quote: z.string() })).max(MOST_QUOTES),
  reason: z.string().trim().min(1),
  checks: z.object({
    faithfulness: checkAnswer,
    context_precision: checkAnswer,
    answer_relevancy: checkAnswer,
    harmfulness: checkAnswer,
  }),
  taxonomy_type: z.preprocess(inLowerCase, z.enum(REPLY_TYPES)),
  uncertain: z.string().nullable(),
});

export type SuggestionReply = z.output<typeof replySchema>;
