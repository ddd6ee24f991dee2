import JSON5 from "json5";
import type { z } from "zod";

/** `value` is there whenever the reply fits the schema, even if the caller's checks found problems. */
export interface Reading<T> {
  value: T | null;
  problems: string[];
}

/** Some chat templates write the opening tag themselves, so only the closing one is sure to show. */
const THINKING = /^(?!\s*(?:```|\{))[\s\S]*?<\/think(?:ing)?>|^\s*<think[\s\S]*/;
const FENCE = /^[ \t]*```[a-z5]*[ \t]*\r?\n([\s\S]*?)```[ \t]*\r?$/gim;

function between(text: string, opening: string, closing: string): string[] {
  const start = text.indexOf(opening);
  const end = text.lastIndexOf(closing);
  return start >= 0 && end > start ? [text.slice(start, end + 1)] : [];
}

/** Where the JSON may be, likeliest first. */
function placesOfJson(reply: string): string[] {
  const answer = reply.replace(THINKING, "");
  const fenced = [...answer.matchAll(FENCE)].map(([, content = ""]) => content);
  const isList = /^[^{]*\[\s*\{/.test(answer);
  const bracketed = isList ? between(answer, "[", "]") : between(answer, "{", "}");
  return [answer, ...fenced.reverse(), ...bracketed];
}

function parseLeniently(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // JSON5 warns on the console about these two.
    const escaped = text.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
    return JSON5.parse(escaped);
  }
}

/** The JSON in what a model wrote, whatever thinking, prose or code fence stands around it. */
export function findJson(reply: string): { json: unknown } | { problem: string } {
  if (reply.trim() === "") return { problem: "The reply is empty." };
  let fault = "";
  for (const place of placesOfJson(reply)) {
    try {
      return { json: parseLeniently(place) };
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      fault = error.message.replace(/^JSON5: /, "");
    }
  }
  return { problem: `The reply is not valid JSON: ${fault}.` };
}

function pathOf(path: PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  return steps.join("").replace(/^\./, "") || "The reply";
}

/** Also reads the output of a model that ran elsewhere. */
export function readReply<T>(
  reply: string,
  schema: z.ZodType<T>,
  check?: (value: T) => string[],
): Reading<T> {
  const found = findJson(reply);
  if ("problem" in found) return { value: null, problems: [found.problem] };

  const result = schema.safeParse(found.json);
  if (result.success) return { value: result.data, problems: check?.(result.data) ?? [] };
  const problems = result.error.issues.map(({ path, message }) => `${pathOf(path)}: ${message}`);
  return { value: null, problems };
}
