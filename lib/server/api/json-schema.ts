import { z } from "zod";
import { NAMED_SHAPES } from "./shapes/named";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const SHAPES_AT = "#/components/schemas/";

function withoutIdentity({ $schema, $id, ...schema }: JsonSchema): JsonSchema {
  return schema;
}

export function inputSchema(input: z.ZodType): JsonSchema {
  return withoutIdentity(z.toJSONSchema(input, { io: "input" }));
}

/** As inputs, which leaves their objects open: a client must not fail on a field that is added. */
export function namedSchemas(): Record<string, JsonSchema> {
  const { schemas } = z.toJSONSchema(NAMED_SHAPES, { io: "input", uri: (id) => SHAPES_AT + id });
  const entries = Object.entries(schemas).map(([id, schema]) => [id, withoutIdentity(schema)]);
  return Object.fromEntries(entries) as Record<string, JsonSchema>;
}

export function nameOfShape(shape: z.ZodType): string {
  const name = NAMED_SHAPES.get(shape)?.id;
  if (name === undefined) throw new Error("An operation’s output needs a name. Use `named`.");
  return name;
}

export function referenceTo(shape: z.ZodType): { $ref: string } {
  return { $ref: SHAPES_AT + nameOfShape(shape) };
}

export function nameReferredTo({ $ref }: JsonSchema): string | undefined {
  return $ref?.slice(SHAPES_AT.length);
}
