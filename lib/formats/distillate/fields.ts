/** Runs to the end of its clause. A comma or point inside a number does not end it. */
export const CLAUSE = String.raw`((?:[^;,.:|()\[\]]|[.,](?=\d)){1,120})`;

export function withoutEmphasis(text: string): string {
  return text.replace(/\*+|__|`/g, "");
}

/** What the first of these patterns to match captures, without quotation marks around it. */
export function firstCapture(text: string, patterns: readonly RegExp[]): string | null {
  for (const pattern of patterns) {
    const value = pattern.exec(text)?.[1]?.replace(/^[\s"“'‘]+|[\s"”'’]+$/g, "");
    if (value) return value;
  }
  return null;
}

/** Matches a field that is spelled out, as in "unit: litres". */
export function namedField(names: string): RegExp {
  return new RegExp(String.raw`\b(?:${names})\s*[:=]\s*${CLAUSE}`, "i");
}
