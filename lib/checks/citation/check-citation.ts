import { sourceKey } from "@/lib/formats/source-id";

export interface CitationResult {
  status: "pass" | "gap";
  /** The cited ids that are not admitted, as written. Empty too when nothing is cited. */
  missing: string[];
}

/** A claim passes when it cites something, and all of it is admitted. Keys come from `sourceKey`. */
export function checkCitation(
  sourceIds: string[],
  admittedKeys: ReadonlySet<string>,
): CitationResult {
  const missing = sourceIds.filter((id) => !admittedKeys.has(sourceKey(id)));
  return { status: sourceIds.length > 0 && missing.length === 0 ? "pass" : "gap", missing };
}
