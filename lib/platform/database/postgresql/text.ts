// PostgreSQL's text cannot hold NUL, and stored text is hashed, so it must come back as it was.
// A NUL is therefore kept as two other characters, led by one that Unicode sets aside for such use.

const ESCAPE = "\uFDD0";
const ESCAPED_NUL = `${ESCAPE}\uFDD1`;
const ESCAPED_ESCAPE = `${ESCAPE}\uFDD2`;

/** Any value but text passes unchanged. */
export function toStored(value: unknown): unknown {
  if (typeof value !== "string") return value;
  return value.replaceAll(ESCAPE, ESCAPED_ESCAPE).replaceAll("\0", ESCAPED_NUL);
}

export function fromStored(value: unknown): unknown {
  if (typeof value !== "string" || !value.includes(ESCAPE)) return value;
  return value.replaceAll(ESCAPED_NUL, "\0").replaceAll(ESCAPED_ESCAPE, ESCAPE);
}
