import { DEEPEST_WRAPPING, isObject } from "@/lib/formats/lists/json";
import { InputError } from "@/lib/text/input-error";
import { findColumns, recordFrom, type ClaimRecord } from "./fields";

function isClaim(value: unknown): boolean {
  if (!isObject(value)) return false;
  const { text, id, sources } = findColumns(Object.keys(value));
  if (text !== null) return typeof Object.values(value)[text] !== "object" || id !== null;
  return id !== null && sources.length > 0;
}

/** Finds the list inside whatever wraps it, such as `{ "result": { "claims": [...] } }`. */
function entriesIn(value: unknown, depth = 0): unknown[] {
  if (Array.isArray(value)) return depth === 0 || value.some(isClaim) ? value : [];
  if (!isObject(value) || depth > DEEPEST_WRAPPING) return [];
  const named = Object.entries(value).find(([key]) => /^claims?(?:_?list)?$/i.test(key))?.[1];
  if (Array.isArray(named)) return named;
  if (isObject(named)) return entriesIn(named, depth + 1);
  if (isClaim(value)) return [value];
  return Object.entries(value).flatMap(([key, inner]) => {
    // An object of claims may have their ids as its keys.
    if (isObject(inner) && isClaim(inner)) return [{ ...inner, "#": key }];
    return entriesIn(inner, depth + 1);
  });
}

export function jsonRecords(values: unknown[]): ClaimRecord[] {
  const entries = values.flatMap((value) => entriesIn(value));
  return entries.map((entry, at) => {
    const place = `entry ${at + 1}`;
    if (!isObject(entry)) {
      throw new InputError(
        `The list's ${place} is not a claim. Write each with a claim_id, a text and a source_id.`,
      );
    }
    return recordFrom(Object.values(entry), findColumns(Object.keys(entry)), place);
  });
}
