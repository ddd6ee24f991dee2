import type { ReactNode } from "react";
import { NO_SPEAKER } from "@/lib/features/research/attribution/attribution-finding";
import type { AttributedClaim } from "@/lib/pipelines/attribution/claim";

/** Only a direct quote gets quotation marks, and only the source's words get its typeface. */
export function ClaimWords({ claim }: { claim: AttributedClaim }): ReactNode {
  const { text, type, wordedBy } = claim;
  return (
    <span dir="auto" className={wordedBy === "source" ? "font-serif" : undefined}>
      {type === "direct_quote" ? `“${text}”` : text}
    </span>
  );
}

export function speakerOf({ speaker, role, reportedBy }: AttributedClaim): string {
  const parts = [speaker ?? NO_SPEAKER, role, reportedBy && `as told by ${reportedBy}`];
  return parts.filter(Boolean).join(", ");
}
