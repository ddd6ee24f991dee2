import { workOnReading } from "@/lib/features/sources/readings";
import type { AttributedClaim } from "@/lib/pipelines/attribution/claim";
import type { Running } from "@/lib/platform/workers/run-in-worker";
import type { AttributionRun, CheckedClaim } from "./attribution-finding";

/** Quoted words are already the source's own, so only a record can still contradict them. */
export async function withQuoteChecks(
  running: Running,
  record: AttributionRun["record"],
  claims: AttributedClaim[],
): Promise<CheckedClaim[]> {
  const wordings = claims.map(({ originalWording }) => originalWording);
  const checks = record
    ? await workOnReading(running, record.readingId, "checkAgainstRecord", wordings)
    : [];
  return claims.map((claim, at) => ({ claim, check: checks[at] ?? null }));
}
