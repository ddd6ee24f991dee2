import { z } from "zod";

/** For a setting that may come as text, from a flag, a variable or a form. */
export function wholeNumber(least: number, most: number): z.ZodType<number> {
  const advice = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number(advice).int(advice).min(least, advice).max(most, advice);
}
