import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/status";
import type { SourceStanding, VersionStanding } from "@/lib/features/sources/standing";

type Standing = SourceStanding | VersionStanding;

export const STANDINGS: Record<Standing, { name: string; tone: Tone }> = {
  admitted: { name: "Admitted", tone: "good" },
  candidate: { name: "Candidate", tone: "warn" },
  withdrawn: { name: "Withdrawn", tone: "bad" },
  awaited: { name: "Awaited", tone: "waiting" },
  purged: { name: "Purged", tone: "takenOut" },
  replaced: { name: "Replaced", tone: "open" },
};

export function StandingBadge({ standing }: { standing: Standing }): ReactNode {
  const { name, tone } = STANDINGS[standing];
  return <Badge tone={tone}>{name}</Badge>;
}
