import type { Prisma } from "@/lib/platform/generated/client";

export const SOURCE_STANDINGS = [
  "admitted",
  "candidate",
  "withdrawn",
  "awaited",
  "purged",
] as const;

export type SourceStanding = (typeof SOURCE_STANDINGS)[number];

/** A version is replaced when it was admitted once and another has been admitted since. */
export type VersionStanding = "admitted" | "candidate" | "withdrawn" | "replaced";

/** Selects the versions that wait for a coordinator. */
export const CANDIDATE = { admittedAt: null, withdrawnAt: null } as const;

/** An admitted source with a new version waiting is both admitted and a candidate. */
export const SOURCES_STANDING: Record<SourceStanding, Prisma.SourceWhereInput> = {
  admitted: { admittedVersionId: { not: null } },
  candidate: { versions: { some: CANDIDATE } },
  withdrawn: { purge: null, admittedVersionId: null, versions: { some: {}, none: CANDIDATE } },
  awaited: { admittedVersionId: null, purge: null, versions: { none: {} } },
  purged: { purge: { isNot: null } },
};

export function standingOfSource(facts: {
  isAdmitted: boolean;
  hasCandidate: boolean;
  hasVersions: boolean;
  isPurged: boolean;
}): SourceStanding {
  if (facts.isPurged) return "purged";
  if (facts.isAdmitted) return "admitted";
  if (facts.hasCandidate) return "candidate";
  return facts.hasVersions ? "withdrawn" : "awaited";
}

export function standingOfVersion(
  version: { id: string; admittedAt: Date | null; withdrawnAt: Date | null },
  admittedVersionId: string | null,
): VersionStanding {
  if (version.id === admittedVersionId) return "admitted";
  if (version.withdrawnAt) return "withdrawn";
  return version.admittedAt ? "replaced" : "candidate";
}
