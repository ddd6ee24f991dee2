import { Refusal } from "@/lib/platform/refusal";
import { plural } from "@/lib/text/plural";

/** Several times what the largest upload's list of files, or import of verdicts, has. */
export const JSON_LIMITS = { values: 50_000, depth: 64 } as const;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,[]{}');

/**
 * Counts without parsing. Three bytes of JSON can make an object, and each object several errors of
 * validation, so a body within the limit on size could still take gigabytes.
 */
export function requireModestShape(json: Uint8Array): void {
  let [values, depth, isInString] = [0, 0, false];
  for (let at = 0; at < json.length; at += 1) {
    const byte = json[at];
    if (byte === QUOTE) isInString = !isInString;
    else if (isInString) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth -= 1;
    else if (byte === COMMA) values += 1;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      values += 1;
      depth += 1;
    }
    if (depth > JSON_LIMITS.depth) {
      throw new Refusal("invalid", `The request is nested more than ${JSON_LIMITS.depth} deep.`);
    }
    if (values > JSON_LIMITS.values) {
      const limit = plural(JSON_LIMITS.values, "value");
      throw new Refusal("too-large", `The request holds more than ${limit}. Send it in parts.`);
    }
  }
}
