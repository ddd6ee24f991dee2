import type { ReactNode } from "react";
import { Badge } from "@/components/ui/status";
import { KIND_TONES, toneOfVerdict } from "@/components/workbench/tones";
import { VERDICTS } from "@/lib/features/tasks/verdicts";
import type { TaskKind, Verdict } from "@/lib/platform/generated/enums";
import { capitalised } from "@/lib/text/capitalised";

export function FlagBadge({
  kind,
  verdict,
}: {
  kind: TaskKind;
  verdict: Verdict | null;
}): ReactNode {
  if (verdict)
    return <Badge tone={toneOfVerdict(verdict)}>{capitalised(VERDICTS[verdict].outcome)}</Badge>;
  return (
    <Badge tone={KIND_TONES[kind]}>{kind === "gap" ? "Citation gap" : "Flagged by a person"}</Badge>
  );
}
