// These use the outer database client, so never call them inside a transaction.
import { WORD_SCORER } from "@/lib/checks/support/assess-claim";
import type {
  Assessment,
  EvidencePassage,
  SourceSuggestion,
} from "@/lib/checks/support/assessment";
import { storedJson } from "@/lib/features/sources/readings";
import { FOR_JOB, runOnDocumentsInWorker } from "@/lib/platform/workers/run-in-worker";

const CLAIMS_AT_ONCE = 100;
const SUGGESTIONS = 3;
const SEARCH_RESULTS = 10;

/** Each claim against those readings together. A `documentIndex` is a place in `readingIds`. */
export async function assessInWorker(
  readingIds: string[],
  claims: string[],
): Promise<Assessment[]> {
  const readings = { ids: readingIds, loadJson: storedJson };
  const assessments: Assessment[] = [];
  for (let start = 0; start < claims.length; start += CLAIMS_AT_ONCE) {
    const some = claims.slice(start, start + CLAIMS_AT_ONCE);
    assessments.push(...(await runOnDocumentsInWorker(FOR_JOB, readings, "assessClaims", some)));
  }
  return assessments;
}

/** For each claim, the three sources that best support it, best first. */
export async function suggestSourcesInWorker(
  readingIds: string[],
  claims: string[],
): Promise<SourceSuggestion[][]> {
  const found = claims.map((): SourceSuggestion[] => []);
  for (const [documentIndex, readingId] of readingIds.entries()) {
    for (const [at, { support, passages }] of (
      await assessInWorker([readingId], claims)
    ).entries()) {
      if (passages.length === 0) continue;
      const placed = passages.map((passage) => ({ ...passage, documentIndex }));
      found[at]?.push({ documentIndex, support, passages: placed });
    }
  }
  return found.map((all) =>
    all.sort((one, other) => other.support - one.support).slice(0, SUGGESTIONS),
  );
}

/** The ten sentences that share most with what a person typed, best first. */
export function searchInWorker(readingIds: string[], query: string): Promise<EvidencePassage[]> {
  const readings = { ids: readingIds, loadJson: storedJson };
  return runOnDocumentsInWorker(FOR_JOB, readings, "search", query, SEARCH_RESULTS);
}

/** An assessment that was made under another name is out of date. */
export function scorerName(): Promise<string> {
  return Promise.resolve(WORD_SCORER);
}
