import { z } from "zod";

/** The shapes that have a name in the OpenAPI document, and so in a client generated from it. */
export const NAMED_SHAPES = z.registry<{ id: string }>();

export function named<Schema extends z.ZodType>(id: string, schema: Schema): Schema {
  NAMED_SHAPES.add(schema as z.ZodType, { id });
  return schema;
}
