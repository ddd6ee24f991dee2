// An emoji is two UTF-16 units, and one without the other is no character. It cannot be written as
// UTF-8, so text that holds one can be neither stored nor hashed.

const HALF = /\p{Cs}/u;
const HALVES = /\p{Cs}/gu;

/** At most `length` units from the start, and never half of a character. */
export function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Cs}$/u, "");
}

/** For text from a file, in which an escape such as `\ud83d` may stand alone. */
export function withWholeCharacters(text: string): string {
  return text.replace(HALVES, "\ufffd");
}

/** Looks through lists and plain objects, as JSON has them. */
export function holdsHalfACharacter(value: unknown): boolean {
  if (typeof value === "string") return HALF.test(value);
  if (typeof value !== "object" || value === null) return false;
  const isData = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isData && Object.values(value).some(holdsHalfACharacter);
}
