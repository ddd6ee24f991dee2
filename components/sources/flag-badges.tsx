import type { ReactNode } from "react";
import { Badge } from "@/components/ui/status";
import type { FlagTally } from "@/lib/features/sources/screening";
import { plural } from "@/lib/text/plural";

/** Flags that were all found harmless call for nothing, so they show nothing. */
export function FlagBadges({
  flags: { undecided, aimedAtModel },
}: {
  flags: FlagTally;
}): ReactNode {
  if (undecided + aimedAtModel === 0) return null;
  return (
    <span className="mt-1 flex flex-wrap gap-1">
      {undecided > 0 && <Badge tone="warn">{plural(undecided, "flag")} to decide</Badge>}
      {aimedAtModel > 0 && <Badge tone="bad">Has text aimed at a model</Badge>}
    </span>
  );
}
