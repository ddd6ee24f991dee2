import type { z } from "zod";
import { holdsHalfACharacter } from "@/lib/text/whole-characters";

export const REFUSAL_STATUS = {
  invalid: 400,
  "signed-out": 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  "too-large": 413,
  "rate-limited": 429,
} as const;

export type RefusalCode = keyof typeof REFUSAL_STATUS;

/** A request that we decline on purpose. Its message is written for the person who made it. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

/** By name, because Next's bundles each hold their own copy of the class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}

/** Another project's record gets the same answer as one that never existed. */
export function found<Row>(row: Row | null | undefined, what: string): Row {
  if (row === null || row === undefined) {
    throw new Refusal("not-found", `There is no such ${what} here.`);
  }
  return row;
}

/** A list of thousands could otherwise draw an error of thousands of sentences. */
export const MOST_ERRORS = 20;

export function validated<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success && holdsHalfACharacter(result.data)) {
    const message =
      "The text holds half of a character, such as a cut emoji. Delete it and try again.";
    throw new Refusal("invalid", message);
  }
  if (result.success) return result.data;
  const messages = result.error.issues.slice(0, MOST_ERRORS).map(({ path, message }) => {
    // A schema's own message is a whole sentence. Zod's need the field's name to make sense.
    return message.endsWith(".") ? message : `${path.join(".")}: ${message}.`;
  });
  throw new Refusal("invalid", [...new Set(messages)].join(" "));
}
