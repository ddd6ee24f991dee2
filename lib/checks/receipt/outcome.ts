export type ReceiptCheck =
  | "signature"
  | "signer"
  | "files"
  | "events"
  | "log"
  | "readings"
  | "quotes"
  | "citations"
  | "draw"
  | "sample"
  | "folder";

export interface Outcome {
  check: ReceiptCheck;
  /** `differs`: another release's checker or reader disagrees, which is no sign of tampering. */
  status: "pass" | "fail" | "differs" | "unchecked";
  message: string;
  file?: string;
}

/** The faults, or else one line that says what was found to be right. */
export function faultsOrPass(check: ReceiptCheck, faults: Outcome[], message: string): Outcome[] {
  return faults.length > 0 ? faults : [{ check, status: "pass", message }];
}

export function failure(check: ReceiptCheck, message: string, file?: string): Outcome {
  return { check, status: "fail", message, file };
}
