import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/status";
import type { RunRow, RunState } from "@/lib/features/runs/run";

const STATES: Record<RunState, [Tone, string]> = {
  waiting: ["waiting", "Waiting"],
  running: ["waiting", "Running"],
  done: ["good", "Finished"],
  stopped: ["bad", "Stopped"],
  cancelled: ["takenOut", "Cancelled"],
  purged: ["takenOut", "Purged"],
};

export function isUnderWay({ state }: Pick<RunRow, "state">): boolean {
  return state === "waiting" || state === "running";
}

export function RunBadge({ state }: { state: RunState }): ReactNode {
  const [tone, word] = STATES[state];
  return <Badge tone={tone}>{word}</Badge>;
}
