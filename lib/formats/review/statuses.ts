// The browser imports this file too.

export const VERDICT_STATUSES = ["accurate", "needs-review", "reject", "unverifiable"] as const;

export type VerdictStatus = (typeof VERDICT_STATUSES)[number];

export function needsSuggestion(status: VerdictStatus): boolean {
  return status === "needs-review" || status === "reject";
}
