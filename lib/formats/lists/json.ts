import JSON5 from "json5";
import { InputError } from "@/lib/text/input-error";
import { withWholeCharacters } from "@/lib/text/whole-characters";

const FENCE = /^\s*(?:```|~~~)/;
const STARTS_AS_JSON = /^\s*(?:\[\s*(?:[{[\]"]|\/[/*]|$)|\{|\/[/*])/;
/** Where a list of objects, or an object, begins after a model's opening remark. */
const JSON_IN_PROSE = /(?:^|:|```(?:json)?)[ \t]*(\[\s*\{|\{\s*["'])/dm;
/** Half of an emoji, which lacks its other half if a program cut the text there. */
const HALF_ESCAPE = /\\ud[89a-f]/i;

const DEEPEST_SAMPLE = 4;
const WIDEST_SAMPLE = 8;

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

function mendText(_key: string, value: unknown): unknown {
  return typeof value === "string" ? withWholeCharacters(value) : value;
}

/** JSON5 forgives the comments, single quotes and trailing commas that people type. */
function parsePart({ text, line }: Part): unknown {
  const reviver = HALF_ESCAPE.test(text) ? mendText : undefined;
  try {
    return JSON.parse(text, reviver);
  } catch {
    try {
      return JSON5.parse(text, reviver);
    } catch (error) {
      const { lineNumber = 1, message } = error as SyntaxError & { lineNumber?: number };
      const cause = message.includes("end of input")
        ? "It ends too early, so it may have been cut off. Save it again in full."
        : "Look there for a missing comma, bracket or straight quotation mark.";
      throw new InputError(`The JSON cannot be read at line ${line + lineNumber - 1}. ${cause}`);
    }
  }
}

/** The part's one value, or one for each line of JSON Lines. */
export function valuesOf(part: Part): unknown[] {
  const lines = part.text
    .split("\n")
    .map((text, at) => ({ text: text.trim().replace(/,$/, ""), line: part.line + at }))
    .filter(({ text }) => text !== "");
  const isJsonLines =
    lines.length > 1 && /^\{.*\}$/s.test(lines[0]?.text ?? "") && lines[1]?.text.startsWith("{");
  return isJsonLines ? lines.map(parsePart) : [parsePart(part)];
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The keys of the first few objects, which is enough to tell what a list is of. */
export function keysIn(value: unknown, depth = 0): string[] {
  if (typeof value !== "object" || value === null || depth > DEEPEST_SAMPLE) return [];
  const inner = Object.values(value).slice(0, WIDEST_SAMPLE);
  const own = Array.isArray(value) ? [] : Object.keys(value);
  return [...own, ...inner.flatMap((entry) => keysIn(entry, depth + 1))];
}

/** How many objects deep a list is looked for, as in `{ "result": { "claims": [...] } }`. */
export const DEEPEST_WRAPPING = 4;
