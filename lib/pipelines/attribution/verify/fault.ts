/** A validation that a model's claim failed. The message is written for the model to act on. */
export interface Fault {
  code:
    | "no-type"
    | "no-text"
    | "not-found"
    | "not-spoken"
    | "copied-run"
    | "no-passage"
    | "unknown-speaker"
    | "wrong-speaker";
  message: string;
}

export function isFault(outcome: object): outcome is Fault {
  return "code" in outcome;
}
