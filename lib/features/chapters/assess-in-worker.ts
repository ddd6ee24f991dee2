// These use the outer database client, so never call them inside a transaction. They run in the
// lane for jobs, a short turn at a time. A `documentIndex` is a place in `readingIds`.
import type {
  Assessment,
  EvidencePassage,
  SourceSuggestion,
} from "@/lib/checks/support/assessment";
import { assertedText } from "@/lib/checks/support/comparison";
import {
  NO_RESULT,
  withPart,
  type PartResult,
  type Wanted,
} from "@/lib/checks/support/search-in-parts";
import { storedJson } from "@/lib/features/sources/readings";
import { readSetting, scorerNameOf } from "@/lib/models/entailment/setting";
import { config } from "@/lib/platform/config";
import { database } from "@/lib/platform/database/client";
import { FOR_JOB, runInWorker, runOnDocumentsInWorker } from "@/lib/platform/workers/run-in-worker";
import { itemAt } from "@/lib/text/item-at";

const MOST_IN_A_TURN = 200;
/** A worker indexes a part of this size in about a second. */
const PART = { readings: 200, words: 300_000 };
const SUGGESTIONS = 3;
/** The sources that are assessed in full for one claim. */
const SHORTLIST = 8;
const SEARCH_RESULTS = 10;
/** More are kept than are wanted, since a later part may change how the earlier ones rank. */
const KEPT_FOR_EACH_WANTED = 2;

/** `turn` answers for the first few of the items that it is given. */
async function inTurns<Item, Result>(
  items: Item[],
  turn: (some: Item[]) => Promise<Result[]>,
): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < items.length) {
    results.push(...(await turn(items.slice(results.length, results.length + MOST_IN_A_TURN))));
  }
  return results;
}

function assessByWords(ids: string[], claims: string[]): Promise<Assessment[]> {
  const readings = { ids, loadJson: storedJson };
  return inTurns(claims, (some) => runOnDocumentsInWorker(FOR_JOB, readings, "assessClaims", some));
}

/** How many readings from the start of the list make one part. At least one does. */
async function partLength(readingIds: string[]): Promise<number> {
  const readings = await database().reading.findMany({
    where: { id: { in: readingIds } },
    select: { id: true, words: true },
  });
  const wordsIn = new Map(readings.map(({ id, words }) => [id, words]));
  let words = 0;
  const firstTooMany = readingIds.findIndex((id) => (words += wordsIn.get(id) ?? 0) > PART.words);
  return firstTooMany < 0 ? readingIds.length : Math.max(1, firstTooMany);
}

async function searchAll(
  readingIds: string[],
  queries: string[],
  wanted: Wanted,
): Promise<PartResult["hits"][]> {
  const kept = { ...wanted, limit: KEPT_FOR_EACH_WANTED * wanted.limit };
  let results = queries.map(() => NO_RESULT);
  for (let start = 0; start < readingIds.length;) {
    const next = readingIds.slice(start, start + PART.readings);
    const readings = { ids: next.slice(0, await partLength(next)), loadJson: storedJson };
    const parts = await inTurns(queries, (some) =>
      runOnDocumentsInWorker(FOR_JOB, readings, "searchPart", some, kept),
    );
    results = results.map((soFar, at) => withPart(soFar, itemAt(parts, at), start, kept.limit));
    start += readings.ids.length;
  }
  return results.map(({ hits }) => hits.slice(0, wanted.limit));
}

/** Each claim against those readings together, with the entailment model if it is turned on. */
export async function assessInWorker(
  readingIds: string[],
  claims: string[],
): Promise<Assessment[]> {
  const model = await readSetting(config().dataDir);
  const assessments = await assessByWords(readingIds, claims);
  if (!model) return assessments;
  const assessed = claims.map((claim, at) => ({ claim, byWords: itemAt(assessments, at) }));
  return inTurns(assessed, (some) => runInWorker(FOR_JOB, "judgeEntailment", model, some));
}

/** For each claim, the three sources that best support it, best first. Words alone decide. */
export async function suggestSourcesInWorker(
  readingIds: string[],
  claims: string[],
): Promise<SourceSuggestion[][]> {
  const shortlists = await searchAll(readingIds, claims.map(assertedText), {
    limit: SHORTLIST,
    onePerSource: true,
  });
  const claimsFor = new Map<number, number[]>();
  for (const [at, hits] of shortlists.entries()) {
    for (const { documentIndex } of hits)
      claimsFor.set(documentIndex, [...(claimsFor.get(documentIndex) ?? []), at]);
  }

  const suggestions = claims.map((): SourceSuggestion[] => []);
  for (const [documentIndex, places] of claimsFor) {
    const texts = places.map((at) => itemAt(claims, at));
    const assessments = await assessByWords([itemAt(readingIds, documentIndex)], texts);
    for (const [order, { passages, ...assessment }] of assessments.entries()) {
      const placed = passages.map((passage) => ({ ...passage, documentIndex }));
      itemAt(suggestions, itemAt(places, order)).push({
        ...assessment,
        documentIndex,
        passages: placed,
      });
    }
  }
  return suggestions.map((all, at) => {
    const ranked = itemAt(shortlists, at).map(({ documentIndex }) => documentIndex);
    // A long source may hold all of a claim's words in sentences about other things. The search
    // ranks each source by its one best sentence, so a place far down in it counts against the score.
    const merit = ({ documentIndex, support }: SourceSuggestion): number =>
      support / Math.sqrt(1 + ranked.indexOf(documentIndex));
    return all
      .sort((one, other) => merit(other) - merit(one) || one.documentIndex - other.documentIndex)
      .slice(0, SUGGESTIONS);
  });
}

/** The ten sentences that share most with what a person typed, best first. */
export async function searchInWorker(
  readingIds: string[],
  query: string,
): Promise<EvidencePassage[]> {
  const [hits = []] = await searchAll(readingIds, [query], {
    limit: SEARCH_RESULTS,
    onePerSource: false,
  });
  return hits.map(({ documentIndex, span, text, location }) => ({
    documentIndex,
    span,
    text,
    location,
  }));
}

/** An assessment that was made under another name is out of date. */
export async function scorerName(): Promise<string> {
  return scorerNameOf(await readSetting(config().dataDir));
}

/** The places in `readingIds` of those whose best sentence shares most with the claim, best first. */
export async function likeliestReadings(
  readingIds: string[],
  claim: string,
  limit: number,
): Promise<number[]> {
  const [hits = []] = await searchAll(readingIds, [claim], { limit, onePerSource: true });
  return hits.map(({ documentIndex }) => documentIndex);
}
