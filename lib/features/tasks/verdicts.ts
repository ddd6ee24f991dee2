import type { TaskKind, Verdict } from "@/lib/platform/generated/enums";

interface KindOfVerdict {
  /**
   * An answer closes its task for as long as the subject is unchanged. An act closes it only by
   * mending its cause, so a failure that comes back is open again. A remark leaves it open.
   */
  effect: "answer" | "act" | "remark";
  /** As it reads inside a sentence. */
  outcome: string;
}

export const VERDICTS: Record<Verdict, KindOfVerdict> = {
  read: { effect: "answer", outcome: "read and accepted" },
  confirmed: { effect: "answer", outcome: "confirmed" },
  failed: { effect: "answer", outcome: "failed" },
  waived: { effect: "answer", outcome: "waived" },
  removalProposed: { effect: "answer", outcome: "removal proposed" },
  cited: { effect: "answer", outcome: "citation added" },
  handed: { effect: "answer", outcome: "handed to Layer 2" },
  dismissed: { effect: "answer", outcome: "dismissed" },
  corrected: { effect: "answer", outcome: "corrected" },
  rejected: { effect: "answer", outcome: "rejected" },
  signed: { effect: "answer", outcome: "signed" },
  accurate: { effect: "answer", outcome: "judged accurate" },
  needsReview: { effect: "answer", outcome: "judged to need review" },
  toReject: { effect: "answer", outcome: "recommended for rejection" },
  unverifiable: { effect: "answer", outcome: "judged unverifiable" },
  returned: { effect: "answer", outcome: "returned with a question" },
  answered: { effect: "answer", outcome: "question answered" },
  harmless: { effect: "answer", outcome: "harmless" },
  aimedAtModel: { effect: "answer", outcome: "aimed at a model" },
  accepted: { effect: "answer", outcome: "accepted" },
  dropped: { effect: "answer", outcome: "dropped" },
  repaired: { effect: "act", outcome: "repaired" },
  removed: { effect: "act", outcome: "removed and marked unchecked" },
  kept: { effect: "act", outcome: "kept" },
  skipped: { effect: "remark", outcome: "skipped" },
  independenceWaived: { effect: "remark", outcome: "independence waived" },
  raised: { effect: "remark", outcome: "flagged" },
  labelled: { effect: "remark", outcome: "labelled" },
  undone: { effect: "remark", outcome: "decision undone" },
};

export function outcomeOf(kind: TaskKind | null, verdict: Verdict): string {
  if (kind === "evidence" && verdict === "accepted") return "kept";
  if (kind === "relation" && verdict === "dropped") return "rejected";
  const isDeclined = kind === "suggestion" && verdict === "dismissed";
  return isDeclined ? "suggestion declined" : VERDICTS[verdict].outcome;
}
