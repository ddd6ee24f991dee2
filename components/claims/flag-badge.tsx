import type { ReactNode } from "react";
import { Badge } from "@/components/ui/status";
import { KIND_TONES, toneOfVerdict } from "@/components/workbench/tones";
import type { ClaimRow } from "@/lib/features/chapters/views/claim-row";
import { outcomeOf } from "@/lib/features/tasks/verdicts";
import type { TaskKind, Verdict } from "@/lib/platform/generated/enums";
import { capitalised } from "@/lib/text/capitalised";

const OPEN_NAMES: Partial<Record<TaskKind, string>> = {
  gap: "Citation gap",
  support: "Weak support",
  flag: "Flagged by a person",
  judgement: "Waits for a verdict",
  suggestion: "The expert suggests a change",
  question: "The expert has a question",
  manualPass: "Manual pass",
};

export function FlagBadge({
  kind,
  verdict,
}: {
  kind: TaskKind;
  verdict: Verdict | null;
}): ReactNode {
  if (!verdict) return <Badge tone={KIND_TONES[kind]}>{OPEN_NAMES[kind]}</Badge>;
  return <Badge tone={toneOfVerdict(verdict)}>{capitalised(outcomeOf(kind, verdict))}</Badge>;
}

/** Where a claim stands, on a page that is about none of its tasks. */
export function ClaimBadges({ claim: { flags, origin } }: { claim: ClaimRow }): ReactNode {
  if (flags.length === 0)
    return <Badge tone="open">{origin === "flagged" ? "Passage" : "Not flagged"}</Badge>;
  return flags.map(({ taskId, kind, verdict }) => (
    <FlagBadge key={taskId} kind={kind} verdict={verdict} />
  ));
}
