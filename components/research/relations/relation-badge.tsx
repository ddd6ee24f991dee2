import type { ReactNode } from "react";
import { Badge } from "@/components/ui/status";
import { STATUS_WORDS } from "@/lib/features/research/relations/relation-finding";
import type { Status } from "@/lib/pipelines/relations/candidate";

/** What the judges accepted never looks like what a person has. */
export function RelationBadge({
  status,
  isDecided,
}: {
  status: Status;
  isDecided: boolean;
}): ReactNode {
  if (status === "review") return <Badge tone="warn">{STATUS_WORDS.review}</Badge>;
  if (status === "rejected") {
    return <Badge tone="takenOut">{isDecided ? "Rejected by a person" : "Rejected"}</Badge>;
  }
  return isDecided ? (
    <Badge tone="good">Accepted by a person</Badge>
  ) : (
    <Badge tone="open">Accepted by vote</Badge>
  );
}
