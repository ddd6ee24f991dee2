import { z } from "zod";
import { wholeNumber } from "@/lib/text/whole-number";
import { KINDS, MOST_CRITERIA, PAGE_SCOPES, STRICTNESSES } from "./spec";

function words(most: number): z.ZodString {
  return z.string("must be text").trim().max(most, `must be at most ${most} characters`);
}

function listOf(item: z.ZodString, most: number): z.ZodType<string[]> {
  return z
    .array(item, "must be a list")
    .transform((items) => items.filter((each) => each !== ""))
    .refine(({ length }) => length <= most, `must have at most ${most} entries`);
}

function oneOf<const Choices extends readonly string[]>(
  choices: Choices,
): z.ZodEnum<{ [Choice in Choices[number]]: Choice }> {
  return z.enum(choices, `must be one of ${choices.join(", ")}`);
}

function between(least: number, most: number): z.ZodType<number> {
  const advice = `must be a number from ${least} to ${most}`;
  return z.coerce.number(advice).min(least, advice).max(most, advice);
}

const sideSchema = z.object({
  /** Empty for the side that is being looked for. */
  name: words(200).default(""),
  aliases: listOf(words(200), 20).default([]),
  kind: oneOf(KINDS).default("anything"),
});

const criterionSchema = z.object({
  /** "{subject}" and "{object}" stand for the two names. Yes must mean that the claim holds. */
  question: words(400).min(1, "must ask something"),
  pages: oneOf(PAGE_SCOPES).default("all"),
});

export const specSchema = z.object({
  subject: sideSchema.prefault({}),
  relation: words(100).min(1, 'must say how the two sides are related, such as "uses"'),
  object: sideSchema.prefault({}),
  /** "A integrates with B" is also "B integrates with A". */
  symmetric: z.boolean("must be true or false").default(false),
  /** What looks like the relation and is not. */
  notCounted: listOf(words(200), 20).default([]),
  criteria: z
    .array(criterionSchema, "must be a list of questions")
    .max(MOST_CRITERIA, `must have at most ${MOST_CRITERIA} questions`)
    .refine(
      (criteria) => criteria.some(({ pages }) => pages === "all"),
      "must have a question that applies to all pages",
    ),
  ownSites: listOf(words(200), 20).default([]),
  strictness: oneOf(STRICTNESSES).default("generous"),
  /** Step 4. Without it, a quote that does not name both sides is rejected. */
  resolveReferents: z.boolean("must be true or false").default(true),
  votes: wholeNumber(1, 15).default(5),
  /** The share of yes votes with which a criterion passes. */
  passShare: between(0.1, 1).default(0.5),
  /** A relationship that passes with less confidence than this goes to a person. */
  reviewBelow: between(0, 1).default(0.8),
  /** How many characters a judge sees on each side of the quote. */
  window: wholeNumber(0, 20_000).default(1_500),
  /** At 0 the judges would all be one judge. */
  temperature: between(0.1, 1).default(0.7),
});
