import type { Tone } from "@/components/ui/status";
import type { TaskKind, Verdict } from "@/lib/platform/generated/enums";

export const KIND_TONES: Record<TaskKind, Tone> = {
  repair: "bad",
  structure: "bad",
  locator: "warn",
  warning: "warn",
  spotCheck: "open",
  recheck: "open",
  removal: "bad",
  gap: "bad",
  support: "warn",
  flag: "warn",
  question: "warn",
  suggestion: "warn",
  manualPass: "open",
  judgement: "open",
  screening: "warn",
  evidence: "open",
  attribution: "warn",
  relation: "open",
};

const VERDICT_TONES: Partial<Record<Verdict, Tone>> = {
  failed: "bad",
  aimedAtModel: "bad",
  rejected: "takenOut",
  dropped: "takenOut",
  toReject: "bad",
  needsReview: "warn",
  unverifiable: "unknown",
  returned: "passedOn",
  waived: "warn",
  independenceWaived: "warn",
  raised: "warn",
  labelled: "open",
  handed: "passedOn",
  removalProposed: "passedOn",
};

/** Null is an answer that is hidden for a recheck, and it must not look like a yes. */
export function toneOfVerdict(verdict: Verdict | null): Tone {
  if (!verdict) return "unknown";
  return VERDICT_TONES[verdict] ?? "good";
}
