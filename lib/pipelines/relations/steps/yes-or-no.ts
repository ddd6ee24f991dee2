import { z } from "zod";

/** A server that enforces no schema lets "YES" and "No." through, and they mean the same. */
export const YES_OR_NO = z
  .string()
  .meta({ enum: ["yes", "no"] })
  .refine((word) => /^\s*(?:yes|no)\.?\s*$/i.test(word), 'must be "yes" or "no"')
  .transform((word) => /yes/i.test(word));
