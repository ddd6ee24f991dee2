// What a signature on a chapter names, and why one no longer stands.
import { sourceKey } from "@/lib/formats/source-id";
import type { Transaction } from "@/lib/platform/database/client";
import type { ChapterSignature, Claim } from "@/lib/platform/generated/client";
import { fingerprintOf } from "@/lib/text/hash";
import { latestText } from "../chapter";
import { citationsOf, draftFingerprint, idsIn } from "../claim";
import { withLabels } from "../plan-search";

export interface Coverage {
  /** The SHA-256 of the chapter's text. Null when it is only a list of claims. */
  text: string | null;
  /** A fingerprint of the claims as drafted. */
  claims: string;
  /** The SHA-256 of each cited source's admitted file, by its id. */
  sources: Record<string, string>;
  /** The same for the sources that people added. One that is added later is the sign-off's to cover. */
  addedSources: Record<string, string>;
  /** A fingerprint of every correction, added citation and verdict. Only a sign-off has one. */
  outcomes?: string;
}

export type CoveredClaim = Pick<
  Claim,
  "id" | "origin" | "text" | "sourceIds" | "missingSourceIds" | "addedSourceIds" | "change"
>;

export interface CoveredTask {
  id: string;
  fingerprint: string;
  verdict: string | null;
}

export interface Coverages {
  layer1: Coverage;
  signOff: Coverage;
}

export async function coverageOf(
  db: Transaction,
  chapter: { id: string; projectId: string },
  { claims, tasks }: { claims: CoveredClaim[]; tasks: CoveredTask[] },
): Promise<Coverages> {
  const labels = claims.flatMap((claim) => [
    ...idsIn(claim.sourceIds),
    ...idsIn(claim.addedSourceIds),
  ]);
  const admitted = await db.source.findMany({
    where: {
      projectId: chapter.projectId,
      admittedVersionId: { not: null },
      ...withLabels(labels),
    },
    select: { key: true, label: true, admittedVersion: { select: { sha256: true } } },
    orderBy: { key: "asc" },
  });
  const hashesOf = (ids: string[]): Coverage["sources"] => {
    const keys = new Set(ids.map(sourceKey));
    const cited = admitted.filter(({ key }) => keys.has(key));
    return Object.fromEntries(
      cited.map((each) => [each.label, each.admittedVersion?.sha256 ?? ""]),
    );
  };

  // A passage that someone flags later is a question for the lead, and no change to the chapter.
  const drafted = claims.filter(({ origin }) => origin !== "flagged");
  const layer1 = {
    text: (await latestText(db, chapter.id))?.sha256 ?? null,
    claims: fingerprintOf(drafted.map(draftFingerprint).sort()),
    sources: hashesOf(drafted.flatMap((claim) => idsIn(claim.sourceIds))),
    addedSources: hashesOf(drafted.flatMap((claim) => idsIn(claim.addedSourceIds))),
  };
  const changes = claims
    .filter(({ change, addedSourceIds }) => change !== null || addedSourceIds !== "[]")
    .map(({ id, change, addedSourceIds }) => [id, change, addedSourceIds]);
  const answers = tasks.map(({ id, fingerprint, verdict }) => [id, fingerprint, verdict]);
  const signOff = {
    ...layer1,
    sources: hashesOf(claims.flatMap(citationsOf)),
    outcomes: fingerprintOf([changes, answers]),
  };
  return { layer1, signOff };
}

function sourceChanges(signed: Coverage, now: Coverage): string[] {
  const hashesOf = ({ sources, addedSources }: Coverage): Map<string, string> =>
    new Map(Object.entries({ ...sources, ...addedSources }));
  const [then, current] = [hashesOf(signed), hashesOf(now)];
  const changed = [...then].flatMap(([label, hash]) => {
    if (!current.has(label)) return `${label} is withdrawn or no longer cited.`;
    return current.get(label) === hash ? [] : `${label} has a new version.`;
  });
  const newlyCited = Object.keys(now.sources).filter((label) => !then.has(label));
  return [...changed, ...newlyCited.map((label) => `It now rests on ${label} too.`)];
}

/** Empty while the signature stands. */
export function lapseReasons(
  { covers }: Pick<ChapterSignature, "covers">,
  now: Coverage,
): string[] {
  const signed = JSON.parse(covers) as Coverage;
  const reasons: string[] = [];
  if (signed.text !== now.text) reasons.push("The chapter’s text has a new version.");
  if (signed.claims !== now.claims) reasons.push("Its claims have changed.");
  reasons.push(...sourceChanges(signed, now));
  if (reasons.length === 0 && signed.outcomes !== now.outcomes) {
    reasons.push("A flag, a correction or a verdict has been added or taken back.");
  }
  return reasons;
}
