import { InputError, isInputError } from "@/lib/text/input-error";

export type ModelErrorKind =
  /** No answer, or a busy or broken server, through every retry. Resuming later may work. */
  | "unavailable"
  /** The server turned the request down: a wrong key, name or address, or no credit. */
  | "rejected"
  /** The run has made all the calls it may. */
  | "budget";

/** Stops a whole run. It is an InputError, since its message is for the person who can mend it. */
export class ModelError extends InputError {
  constructor(
    readonly kind: ModelErrorKind,
    message: string,
  ) {
    super(message);
  }
}

export function isModelError(error: unknown): error is ModelError {
  return isInputError(error) && "kind" in error;
}
