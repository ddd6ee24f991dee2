// Which sources are searched for a claim's evidence.
import {
  admissionsIn,
  admittedSources,
  type AdmittedSource,
} from "@/lib/features/sources/admitted-sources";
import { sourceKey } from "@/lib/formats/source-id";
import type { Transaction } from "@/lib/platform/database/client";
import type { Claim, Prisma } from "@/lib/platform/generated/client";
import { sha256 } from "@/lib/text/hash";
import { citationsOf, wordingOf } from "./claim";
import type { Evidence } from "./evidence";

/** So few sources are searched anew in about a second. */
export const FEW_SOURCES = 200;

type Citing = Pick<Claim, "sourceIds" | "missingSourceIds" | "addedSourceIds">;

export interface Search {
  claims: Claim[];
  sources: AdmittedSource[];
  /** False when the claims lack a sound citation, and the admitted sources are searched for one. */
  isCited: boolean;
  /** For those: the time of the project's latest admission. */
  until?: string;
}

export function withLabels(labels: string[]): Prisma.SourceWhereInput {
  return { key: { in: [...new Set(labels.map(sourceKey))] } };
}

export function withReadings(readingIds: string[]): Prisma.SourceWhereInput {
  return { admittedVersion: { readingId: { in: [...new Set(readingIds)] } } };
}

/** Null unless it cites some source, and only such as are among `admitted`. */
export function citedSources(claim: Citing, admitted: AdmittedSource[]): AdmittedSource[] | null {
  const keys = new Set(citationsOf(claim).map(sourceKey));
  const cited = admitted.filter(({ key }) => keys.has(key));
  return keys.size > 0 && cited.length === keys.size ? cited : null;
}

/** What an earlier search of every source found for the same words. */
function earlierSearch(claim: Claim): { claim: Claim; until: string; readingIds: string[] }[] {
  const { searched, passages = [] } = JSON.parse(claim.evidence ?? "{}") as Partial<Evidence>;
  if (searched?.wording !== sha256(wordingOf(claim))) return [];
  const readingIds = passages.map(({ source }) => source.readingId);
  return [{ claim, until: searched.until, readingIds }];
}

/** The sources that were best last time, while all are still admitted, need meet only those admitted since. */
async function searchOfNewcomers(
  db: Transaction,
  projectId: string,
  claims: Claim[],
): Promise<Pick<Search, "claims" | "sources">> {
  const earlier = claims.flatMap(earlierSearch);
  const best = await admittedSources(
    db,
    projectId,
    withReadings(earlier.flatMap(({ readingIds }) => readingIds)),
  );
  const standing = new Set(best.map(({ readingId }) => readingId));
  const continued = earlier.filter(({ readingIds }) => readingIds.every((id) => standing.has(id)));
  const [since] = continued.map(({ until }) => until).sort();
  if (!since) return { claims: [], sources: [] };
  const admittedAt = { gt: new Date(since) };
  const newcomers = await admittedSources(db, projectId, { admittedVersion: { admittedAt } });
  return {
    claims: continued.map(({ claim }) => claim),
    sources: [...best, ...newcomers.filter(({ readingId }) => !standing.has(readingId))],
  };
}

async function searchesForSources(
  db: Transaction,
  projectId: string,
  claims: Claim[],
): Promise<Search[]> {
  // Read first, so that a source that is admitted meanwhile counts as still to be searched.
  const { count, latest } = await admissionsIn(db, projectId);
  const uncited = { isCited: false, until: latest?.toISOString() };
  const continued = await searchOfNewcomers(db, projectId, count > FEW_SOURCES ? claims : []);
  const rest = claims.filter((claim) => !continued.claims.includes(claim));
  const anew = {
    claims: rest,
    sources: rest.length > 0 ? await admittedSources(db, projectId) : [],
  };
  return [continued, anew].flatMap((search) =>
    search.claims.length > 0 ? { ...search, ...uncited } : [],
  );
}

/** Each claim is in one search, which it shares with those that cite alike. */
export async function planSearches(
  db: Transaction,
  projectId: string,
  claims: Claim[],
): Promise<Search[]> {
  const admitted = await admittedSources(db, projectId, withLabels(claims.flatMap(citationsOf)));
  const cited = new Map<string, Search>();
  const uncited: Claim[] = [];
  for (const claim of claims) {
    const sources = citedSources(claim, admitted);
    if (!sources) {
      uncited.push(claim);
      continue;
    }
    const key = sources.map(({ id }) => id).join();
    if (!cited.has(key)) cited.set(key, { claims: [], sources, isCited: true });
    cited.get(key)?.claims.push(claim);
  }
  const others = uncited.length > 0 ? await searchesForSources(db, projectId, uncited) : [];
  return [...cited.values(), ...others];
}
