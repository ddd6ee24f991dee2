/** A fault in what a person gave us. The message names the cause and the way out, in plain words. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** By name, because each bundle holds its own copy of the class. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === "InputError";
}
