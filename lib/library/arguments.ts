import { isUint8Array } from "node:util/types";
import * as z from "zod";

const sourceSchema = z.object(
  {
    name: z.string('must be a file\'s name, such as "report.pdf"'),
    content: z.custom(
      (content) => typeof content === "string" || isUint8Array(content),
      "must be a string, a Buffer or a Uint8Array",
    ),
  },
  "must be an object with a name and a content",
);

const quoteSchema = z.union([
  z.string(),
  z.object({ text: z.string(), locator: z.string().optional() }),
]);

const flagSchema = z.boolean("must be true or false").optional();

const argumentsSchema = z.object({
  source: sourceSchema,
  quotes: z.union(
    [z.string(), z.array(quoteSchema)],
    "must be a distillate's text, or a list of strings or of { text, locator }",
  ),
  options: z.strictObject(
    {
      heading: z.string("must be a string").regex(/\S/, "must not be blank").optional(),
      ignoreCase: flagSchema,
      strict: flagSchema,
    },
    "must be an object with no keys but heading, ignoreCase and strict",
  ),
});

/** Callers in plain JavaScript have no compiler, and a misspelt `strict` must not pass unseen. */
export function requireValidArguments(
  given: Record<keyof typeof argumentsSchema.shape, unknown>,
): void {
  const { error } = argumentsSchema.safeParse(given);
  if (!error) return;
  const faults = error.issues.map(({ path, message }) => `${path.join(".")} ${message}.`);
  throw new TypeError(`checkQuotes: ${faults.join(" ")}`);
}
