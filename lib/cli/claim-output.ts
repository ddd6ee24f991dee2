import type { CitationResult } from "@/lib/checks/citation/check-citation";
import type { Claim } from "@/lib/formats/claims/read-claims";

function listed(ids: string[]): string {
  return ids.map((id) => `"${id}"`).join(", ");
}

/** What follows `claim "C1"` on a claim's line. */
export function citationInWords({ sourceIds }: Claim, { status, missing }: CitationResult): string {
  if (sourceIds.length === 0) return "cites no source";
  if (status === "pass") return `cites ${listed(sourceIds)}, admitted`;
  return `cites ${listed(missing)}, no such source is admitted`;
}
