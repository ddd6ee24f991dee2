// Reading what a model wrote elsewhere, where nothing held it to our schema.
import { z } from "zod";
import { isObject } from "@/lib/formats/lists/json";
import { lettersOf } from "@/lib/formats/lists/table";
import { InputError } from "@/lib/text/input-error";
import { readReply } from "./read-reply";

const MOST_PROBLEMS_SHOWN = 5;

/** Takes the text as it was saved from a chat. `what` completes "This cannot be read as". */
export function readOutside<T>(text: string, schema: z.ZodType<T>, what: string): T {
  const { value, problems } = readReply(text, schema);
  if (value !== null) return value;
  const shown = problems
    .slice(0, MOST_PROBLEMS_SHOWN)
    .map((problem) => problem.replace(/\.?$/, "."));
  const unshown = problems.length - shown.length;
  if (unshown > 0) shown.push(`There are ${unshown} more.`);
  throw new InputError(`This cannot be read as ${what}. ${shown.join(" ")}`);
}

/** The value under the first of these names. They are compared by their letters alone. */
export function fieldOf(record: Record<string, unknown>, names: readonly string[]): unknown {
  const values = new Map(Object.entries(record).map(([key, value]) => [lettersOf(key), value]));
  const given = names.map((name) => values.get(lettersOf(name)));
  return given.find((value) => value !== undefined && value !== null);
}

/** An object whose fields may go by other names too, and be spelt as "Source ID" or "sourceId". */
export function looseObject<Shape extends z.ZodRawShape>(
  shape: Shape,
  otherNames: { [Name in keyof Shape]?: string[] } = {},
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  function rename(value: unknown): unknown {
    if (!isObject(value)) return value;
    const fields = Object.keys(shape).map((name) => [
      name,
      fieldOf(value, [name, ...(otherNames[name] ?? [])]),
    ]);
    return Object.fromEntries(fields);
  }
  return z.preprocess(rename, z.object(shape, "must be an object with named fields"));
}

/** The list that a reply is, holds under one of these names, or holds as its only field. */
export function listIn(reply: unknown, names: readonly string[]): unknown {
  if (!isObject(reply)) return reply;
  const [only, ...others] = Object.values(reply);
  const isWrapper = others.length === 0 && typeof only === "object" && only !== null;
  return fieldOf(reply, names) ?? (isWrapper ? listIn(only, names) : reply);
}
