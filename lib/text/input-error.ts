/** A fault in what a person gave us. The message names the cause and the way out, in plain words. */
export class InputError extends Error {
  override readonly name = "InputError";
}
