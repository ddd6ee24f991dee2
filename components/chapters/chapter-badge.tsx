import type { ReactNode } from "react";
import { Badge } from "@/components/ui/status";
import type { ChapterRow } from "@/lib/features/chapters/views/list-chapters";
import { plural } from "@/lib/text/plural";

/** Only an expert's sign-off is shown as good: no check can show that a chapter is correct. */
export function ChapterBadge({ chapter }: { chapter: ChapterRow }): ReactNode {
  const { stage, claims, open, isChecked, awaitsCitations } = chapter;
  if (stage === "signedOff") return <Badge tone="good">Signed off</Badge>;
  if (open > 0) return <Badge tone="warn">{plural(open, "open flag")}</Badge>;
  if (stage === "layer2") return <Badge tone="passedOn">In Layer 2</Badge>;
  if (claims === 0) return <Badge tone="waiting">No claims yet</Badge>;
  if (!isChecked) return <Badge tone="unknown">Cannot be checked</Badge>;
  if (awaitsCitations) return <Badge tone="warn">Cites no source</Badge>;
  return <Badge tone="open">In Layer 1</Badge>;
}
