import JSON5 from "json5";
import { InputError } from "@/lib/text/input-error";
import { findColumns, recordFrom, type ClaimRecord } from "./fields";

const FENCE = /^\s*(?:```|~~~)/;
const STARTS_AS_JSON = /^\s*(?:\[\s*(?:[{[\]"]|\/[/*]|$)|\{|\/[/*])/;
/** Where a list of objects, or an object, begins after a model's opening remark. */
const JSON_IN_PROSE = /(?:^|:|```(?:json)?)[ \t]*(\[\s*\{|\{\s*["'])/dm;
const DEEPEST_WRAPPING = 4;

interface Part {
  text: string;
  /** The file's line on which the part starts, from 1. */
  line: number;
}

function fencedParts(text: string): Part[] {
  const lines = text.split("\n");
  const fences = lines.flatMap((line, at) => (FENCE.test(line) ? [at] : []));
  return fences.flatMap((at, place) => {
    const isOpening = place % 2 === 0;
    const inside = isOpening ? lines.slice(at + 1, fences[place + 1]).join("\n") : "";
    // The closing fence may have slipped onto the last line of the JSON.
    return STARTS_AS_JSON.test(inside)
      ? [{ text: inside.trimEnd().replace(/```$/, ""), line: at + 2 }]
      : [];
  });
}

/** The stretches of a file that hold JSON: all of it, its code fences, or what follows a remark. */
export function jsonParts(text: string): Part[] {
  if (STARTS_AS_JSON.test(text)) return [{ text, line: 1 }];
  const fenced = fencedParts(text);
  if (fenced.length > 0) return fenced;
  const start = JSON_IN_PROSE.exec(text)?.indices?.[1]?.[0];
  if (start === undefined) return [];
  const end = Math.max(text.lastIndexOf("]"), text.lastIndexOf("}")) + 1;
  const line = text.slice(0, start).split("\n").length;
  return [{ text: text.slice(start, end > start ? end : undefined), line }];
}

/** JSON5 forgives the comments, single quotes and trailing commas that people type. */
function parsePart({ text, line }: Part): unknown {
  try {
    return JSON.parse(text);
  } catch {
    try {
      return JSON5.parse(text);
    } catch (error) {
      const { lineNumber = 1, message } = error as SyntaxError & { lineNumber?: number };
      const cause = message.includes("end of input")
        ? "It ends too early, so it may have been cut off. Save it again in full."
        : "Look there for a missing comma, bracket or straight quotation mark.";
      throw new InputError(`The JSON cannot be read at line ${line + lineNumber - 1}. ${cause}`);
    }
  }
}

function valuesOf(part: Part): unknown[] {
  const lines = part.text
    .split("\n")
    .map((text, at) => ({ text: text.trim().replace(/,$/, ""), line: part.line + at }))
    .filter(({ text }) => text !== "");
  const isJsonLines =
    lines.length > 1 && /^\{.*\}$/s.test(lines[0]?.text ?? "") && lines[1]?.text.startsWith("{");
  return isJsonLines ? lines.map(parsePart) : [parsePart(part)];
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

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

export function jsonRecords(parts: Part[]): ClaimRecord[] {
  const entries = parts.flatMap(valuesOf).flatMap((value) => entriesIn(value));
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
