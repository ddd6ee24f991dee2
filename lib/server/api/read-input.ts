// Gathers an operation's input from a request's path, query and body.
import { z } from "zod";
import { sizeInWords } from "@/lib/formats/intake/limits";
import { MAX_JSON_BYTES, readJson } from "@/lib/server/request-body";
import { fieldsIn, type Operation } from "./operation";
import { Problem } from "./problem";
import type { Route } from "./route";

export const TOO_LARGE = `A JSON body holds at most ${sizeInWords(MAX_JSON_BYTES)}. Send larger files as a transfer.`;

/** A misspelt name that was passed over would look like a setting that does nothing. */
function requireKnown(names: string[], known: string[], what: string): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const choice = known.length > 0 ? `It takes ${known.join(", ")}.` : "It takes none.";
  const detail = `This operation has no ${what} “${unknown}”. ${choice}`;
  throw new Problem("invalid", detail, { errors: [{ field: unknown, detail }] });
}

function isNumeric(schema: unknown): boolean {
  const isWrapped = schema instanceof z.ZodDefault || schema instanceof z.ZodOptional;
  return isWrapped ? isNumeric(schema.unwrap()) : schema instanceof z.ZodNumber;
}

function readQuery(operation: Operation, query: URLSearchParams): Record<string, unknown> {
  requireKnown([...query.keys()], fieldsIn(operation, "query"), "query parameter");
  const entries = [...query].map(([field, text]): [string, unknown] => {
    if (query.getAll(field).length > 1) throw new Problem("invalid", `Give ${field} only once.`);
    const isNumber = isNumeric(operation.input.shape[field]) && /^-?\d+$/.test(text);
    return [field, isNumber ? Number(text) : text];
  });
  return Object.fromEntries(entries);
}

async function readBody(operation: Operation, request: Request): Promise<object> {
  const fields = fieldsIn(operation, "body");
  if (fields.length === 0) return {};
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get("content-type") ?? "")) {
    const detail = "Send JSON, with the header “Content-Type: application/json”.";
    throw new Problem("unsupported-media-type", detail);
  }
  const body = await readJson(request, TOO_LARGE);
  if (typeof body !== "object" || body === null || Array.isArray(body)) {
    throw new Problem("invalid", "The body must be a JSON object.");
  }
  requireKnown(Object.keys(body), fields, "field");
  return body;
}

export async function readInput({ operation, fields }: Route, request: Request): Promise<object> {
  const query = readQuery(operation, new URL(request.url).searchParams);
  return { ...query, ...(await readBody(operation, request)), ...fields };
}
