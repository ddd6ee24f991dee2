import type { ReactNode } from "react";
import { Badge } from "@/components/ui/status";
import type { Finding } from "@/lib/features/research/findings/finding";

interface FindingBadgeProps {
  finding: Pick<Finding<unknown>, "status" | "decision">;
  /** For a finding that counts. */
  word?: string;
}

/** What a run only proposed never looks like what a person has accepted. */
export function FindingBadge({ finding, word = "Accepted" }: FindingBadgeProps): ReactNode {
  const { status, decision } = finding;
  if (status === "waiting") return <Badge tone="warn">To review</Badge>;
  if (status === "dropped")
    return <Badge tone="takenOut">{decision ? "Dropped" : "Left out"}</Badge>;
  return decision ? <Badge tone="good">{word}</Badge> : <Badge tone="open">Not reviewed</Badge>;
}
