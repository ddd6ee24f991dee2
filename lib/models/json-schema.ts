import { z } from "zod";

export interface ReplySchema {
  json: z.core.JSONSchema.JSONSchema;
  /** OpenAI enforces a schema only if every field is required. Prefer `nullable` to `optional`. */
  isStrict: boolean;
}

/** What a model must write for `schema` to accept it. */
export function toReplySchema(schema: z.ZodType): ReplySchema {
  let isStrict = true;
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, {
    target: "draft-7",
    io: "input",
    override: ({ jsonSchema }) => {
      if (jsonSchema.type !== "object") return;
      jsonSchema.additionalProperties ??= false;
      const fieldCount = Object.keys(jsonSchema.properties ?? {}).length;
      const requiresAll = fieldCount === (jsonSchema.required?.length ?? 0);
      if (!requiresAll || jsonSchema.additionalProperties !== false) isStrict = false;
    },
  });
  return { json, isStrict };
}
