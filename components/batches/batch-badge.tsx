import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/status";
import type { BatchStatus } from "@/lib/features/batches/batch";

const LOOKS: Record<BatchStatus, [Tone, string]> = {
  inReview: ["open", "In review"],
  sentBack: ["passedOn", "Sent back"],
  approved: ["good", "Approved"],
  lapsed: ["warn", "Approval lapsed"],
};

export function BatchBadge({ status }: { status: BatchStatus }): ReactNode {
  const [tone, label] = LOOKS[status];
  return <Badge tone={tone}>{label}</Badge>;
}
