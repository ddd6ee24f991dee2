import { z } from "zod";
import { readDate } from "@/lib/documents/dates";
import { wholeNumber } from "@/lib/text/whole-number";

const FRACTION = "must be a number from 0 to 1";
const fraction = z.coerce.number(FRACTION).min(0, FRACTION).max(1, FRACTION);

const date = z
  .string()
  .transform((written) => readDate(written).date)
  .pipe(z.iso.date("must be a day, such as 2024-06-30"));

export const constraintsSchema = z.object({
  maxQuotes: wholeNumber(1, 50).default(10),
  minRelevance: fraction.default(0.6),
  /** Quotes that are more alike than this are duplicates. */
  similarity: fraction.default(0.85),
  /** Where not all fit, sources dated after this go first. */
  preferAfter: date.nullable().default(null),
  /** Where not all fit, sources of this tier or a better one go first. */
  preferTier: wholeNumber(1, 4).nullable().default(null),
  /** How many sentences are retrieved for judging. */
  candidates: wholeNumber(2, 200).default(30),
  /** Every set goes to a person. */
  highRisk: z.boolean().default(false),
});

export type Constraints = z.output<typeof constraintsSchema>;
