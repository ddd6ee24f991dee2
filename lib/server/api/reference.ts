// The operations and their shapes as rows for people to read.
import { may } from "@/lib/features/projects/permissions";
import {
  inputSchema,
  namedSchemas,
  nameOfShape,
  nameReferredTo,
  type JsonSchema,
} from "./json-schema";
import { placeOf, type Operation } from "./operation";
import { OPERATION_GROUPS } from "./operations";

export interface Field {
  /** Such as `files[].path`. */
  name: string;
  /** In words, such as "list of Span". */
  type: string;
  /** The named shape that the type mentions. */
  shape?: string;
  choices: string[];
  isRequired: boolean;
  description: string;
}

export interface OperationEntry extends Pick<
  Operation,
  "name" | "method" | "path" | "summary" | "description"
> {
  isForViewers: boolean;
  isTool: boolean;
  takesKey: boolean;
  status: number;
  inputs: (Field & { place: string })[];
  /** The name of its shape. Null for a file. */
  output: string | null;
}

function asSchema(part: JsonSchema["items"]): JsonSchema {
  return typeof part === "object" && !Array.isArray(part) ? part : {};
}

/** What a field holds, once "or null" and "list of" are taken off. */
function unwrapped(schema: JsonSchema): { inner: JsonSchema; type: string; isList: boolean } {
  const options = schema.anyOf ?? [schema.type ?? []].flat().map((type) => ({ ...schema, type }));
  const held = options.find(({ type }) => type !== "null") ?? schema;
  const isList = held.type === "array";
  const inner = isList ? asSchema(held.items) : held;
  const name = nameReferredTo(inner) ?? String(inner.type);
  const orNull = options.some(({ type }) => type === "null") ? " or null" : "";
  return { inner, type: `${isList ? "list of " : ""}${name}${orNull}`, isList };
}

function fieldsOf({ properties = {}, required = [] }: JsonSchema, prefix = ""): Field[] {
  return Object.entries(properties).flatMap(([key, part]) => {
    const schema = asSchema(part);
    const { inner, type, isList } = unwrapped(schema);
    const fallback =
      "default" in schema ? `The default is \`${JSON.stringify(schema.default)}\`.` : "";
    const field = {
      name: prefix + key,
      type,
      shape: nameReferredTo(inner),
      choices: (inner.enum ?? []).map(String),
      isRequired: required.includes(key),
      description: [schema.description, fallback].filter(Boolean).join(" "),
    };
    return [field, ...fieldsOf(inner, `${field.name}${isList ? "[]" : ""}.`)];
  });
}

function entryOf(operation: Operation): OperationEntry {
  const { name, method, path, summary, description, output } = operation;
  const inputs = fieldsOf(inputSchema(operation.input));
  return {
    name,
    method,
    path,
    summary,
    description,
    isForViewers: may({ roles: ["viewer"] }, operation.permission),
    isTool: !operation.isRestOnly,
    takesKey: operation.effect === "keyed",
    status: operation.status ?? 200,
    inputs: inputs.map((field) => ({ ...field, place: placeOf(operation, field.name) })),
    output: output === "file" ? null : nameOfShape(output),
  };
}

export interface Reference {
  groups: { title: string; operations: OperationEntry[] }[];
  shapes: { name: string; description: string; fields: Field[] }[];
}

export function apiReference(): Reference {
  const groups = Object.entries(OPERATION_GROUPS).map(([title, operations]) => {
    return { title, operations: operations.map(entryOf) };
  });
  const shapes = Object.entries(namedSchemas()).map(([name, schema]) => {
    return { name, description: schema.description ?? "", fields: fieldsOf(schema) };
  });
  return { groups, shapes: shapes.sort((one, other) => one.name.localeCompare(other.name, "en")) };
}
